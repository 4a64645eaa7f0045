import type { Translate } from '../../language/translate.js';
import type { Scene } from '../../render/index.js';
import { currentPosition, opponent, traceMove, type Game, type Side, type Trace } from '../../rules/index.js';
import { clockOnceShown, isRunningOut, wasInterrupted } from '../../sessions/clocks.js';
import { computerSide, isComputerToMove, sideToMove, type Session } from '../../sessions/session.js';
import { button, buttonRows, type Row } from './components.js';
import { reviewControl } from '../controls/coach.js';
import {
  boardControl,
  exportControl,
  hintControl,
  moveControl,
  previewControl,
  rematchControl,
  replayControl,
  resignControl,
} from '../controls/games.js';
import { endingLine, ratingsLine, sceneResult } from './ending.js';
import type { WordedView } from './message.js';
import { instruction, moveRows, nextMoves } from './moves.js';
import { playedLine } from './narration.js';
import { pingsFor } from './pings.js';
import { languageFor, relativeTime, seatName } from './words.js';

export interface BoardView extends WordedView {
  /** What just happened: all that is left of the message once a later board is out. It names users by mention alone. */
  readonly line: string;
}

/** Whom the board faces: the player to move, or against the computer always the person. */
export function facingSide(session: Session): Side {
  const computer = computerSide(session);
  return computer ? opponent(computer) : sideToMove(session);
}

/** The turns up to the `count`th that a player has yet to see: it, and theirs before it if it is a reply. */
export function tracesUpTo(session: Session, count: number): Trace[] {
  const { turns, positions }: Game = session.game;
  const first = Math.max(0, count - (positions[count - 1]?.toMove === computerSide(session) ? 2 : 1));
  return turns.slice(first, count).map((turn, index) => traceMove(positions[first + index]!, turn));
}

export function latestTraces(session: Session): Trace[] {
  const { game, pending } = session;
  return pending ? [traceMove(currentPosition(game), pending)] : tracesUpTo(session, game.turns.length);
}

function whatHappened(session: Session, traces: readonly Trace[], t: Translate): string[] {
  const { seats, ending, takenBack } = session;
  const turns = traces.map((trace) => playedLine(seatName(seats[trace.before.toMove], t), trace, t));
  if (ending) {
    const onTheBoard = ['front-row-empty', 'no-legal-turn', 'repetition', 'turn-limit'].includes(
      ending.reason,
    );
    return [...(onTheBoard ? turns : []), endingLine(session, ending, t)];
  }
  if (takenBack > 0) return [t('board-taken-back', { count: takenBack })];
  return turns.length > 0 ? turns : [playersLine(session, t)];
}

export function playersLine({ seats, game }: Session, t: Translate): string {
  const rules = t(`rules-${currentPosition(game).rules}`);
  return t('board-players', { south: seatName(seats.south, t), north: seatName(seats.north, t), rules });
}

function whatNext(session: Session, now: number, t: Translate): string[] {
  const side = sideToMove(session);
  const player = seatName(session.seats[side], t);
  if (isComputerToMove(session)) return [t('board-thinking', { player })];
  const clock = clockOnceShown(session, now);
  const deadline = clock?.running ? t('board-deadline', { time: relativeTime(clock.deadline) }) : '';
  const todo = instruction(currentPosition(session.game), session.pending, t);
  const call = session.pending ? `**${todo}**` : t('board-your-turn', { player, side: t(`side-${side}`) });
  const notice = wasInterrupted(session, now)
    ? t('board-interrupted', { player })
    : isRunningOut(session, now)
      ? t('board-running-out', { player })
      : '';
  return [notice, `${call} ${deadline}`.trim(), session.pending ? '' : `-# ${todo}`];
}

function controls(session: Session, t: Translate, playable: boolean): Row[] {
  const { id: game, revision, pending, ending } = session;
  const played = session.game.turns.length;
  const replay =
    (played > 0 || pending !== null) && button(t('button-replay'), replayControl({ game, revision, played }));
  if (ending) {
    return buttonRows([
      button(t('button-rematch'), rematchControl({ game }), 'success'),
      played > 0 && button(t('button-review'), reviewControl({ study: game }), 'primary'),
      replay,
      button(t('button-export'), exportControl({ game })),
    ]);
  }
  if (!playable) return buttonRows([replay, button(t('button-refresh'), boardControl({ game }))]);
  // Should the computer's reply be lost with the process, this is the player's way back to the game.
  if (isComputerToMove(session))
    return buttonRows([replay, button(t('button-board'), boardControl({ game }))]);
  const position = currentPosition(session.game);
  return [
    ...moveRows(position, nextMoves(position, pending), (move) => moveControl({ game, revision, move }), t),
    ...buttonRows([
      replay,
      button(t('button-preview'), previewControl({ game, revision })),
      computerSide(session) && button(t('button-hint'), hintControl({ game, revision })),
    ]),
  ];
}

/** All that can be shown of a game whose stored turns cannot be read. */
export function damagedView(session: Session, t: Translate): BoardView {
  const { id, seats, ending } = session;
  const line = ending
    ? endingLine(session, ending, t)
    : t('board-damaged', { south: seatName(seats.south, t), north: seatName(seats.north, t) });
  const rows = buttonRows([!ending && button(t('button-close-game'), resignControl({ game: id }), 'danger')]);
  return { t, line, lines: [line], rows };
}

/** The message for a game as it stands. An `onlooker` gets their own side and no move buttons. */
export function boardView(
  session: Session,
  now: number,
  { t = languageFor(session, facingSide(session)), onlooker }: { t?: Translate; onlooker?: Side } = {},
): BoardView {
  if (session.damage) return damagedView(session, t);
  const traces = latestTraces(session);
  const trace = traces.at(-1);
  const scene: Scene = {
    position: trace?.after ?? currentPosition(session.game),
    bottom: onlooker ?? facingSide(session),
    trace,
    result: sceneResult(session.ending),
    ...(isComputerToMove(session) && { playable: [] }),
  };
  const happened = whatHappened(session, traces, t);
  const line = [...happened, ratingsLine(session, t)].filter(Boolean).join('\n');
  const lines = [line, ...(session.ending ? [] : whatNext(session, now, t))];
  const { ping, silent } = pingsFor(session, now);
  // Discord notifies only those whom the text names.
  const named = ping.filter((userId) => lines.some((text) => text.includes(userId)));
  return { t, line, lines, scene, rows: controls(session, t, !onlooker), ping: named, silent };
}

import { instruction } from '../../language/moves.js';
import type { Translate } from '../../language/translate.js';
import { leadSentence, tellTurn } from '../../language/turns.js';
import { currentPosition, isFikiri, SIDES, type Side, type Trace } from '../../rules/index.js';
import { clockOnceShown, isRunningOut, wasInterrupted } from '../../sessions/clocks.js';
import { computerSide, isComputerToMove, sideToMove, type Session } from '../../sessions/session.js';
import { analyseButton } from './analysis/buttons.js';
import { boardScene, facingSide, latestTraces } from './board-scene.js';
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
import { endingLine, ratingsLine } from './ending.js';
import type { WordedView } from './message.js';
import { moveRows, nextMoves } from './moves.js';
import { pingsFor } from './pings.js';
import { matchLines, yellowCardLine } from './tournament/match.js';
import { languageFor, quotedMove, relativeTime, seatName, seatNames } from './words.js';

export interface BoardView extends WordedView {
  /** What just happened: all that is left of the message once a later board is out. It names users by mention alone. */
  readonly line: string;
}

/** How many of a player's turns come with the instruction. */
const TURNS_EXPLAINED = 3;

/** The turns that led to the board, unless a takeback or an ending off the board did. */
function turnsTold({ ending, takenBack }: Session, traces: readonly Trace[]): readonly Trace[] {
  const onTheBoard = ['front-row-empty', 'no-legal-turn', 'repetition', 'turn-limit'];
  return (ending ? onTheBoard.includes(ending.reason) : takenBack === 0) ? traces : [];
}

function otherNews(session: Session, t: Translate): (string | undefined)[] {
  const { ending, takenBack, game, pending } = session;
  if (ending) return [endingLine(session, ending, t), ratingsLine(session, t)];
  if (takenBack > 0) return [t('board-taken-back', { count: takenBack })];
  // A tournament's own lines name the players.
  return game.turns.length === 0 && !pending && !session.match ? [playersLine(session, t)] : [];
}

/** With the picture gone, only the words say whose game it was. */
function shrunken(session: Session, turns: readonly Trace[], t: Translate): string {
  const names = seatNames(session, t);
  const leads = turns.map((trace) => `${leadSentence(trace, t, names)} ${quotedMove(trace.move)}`);
  const line = [...leads, ...otherNews(session, t)].filter(Boolean).join('\n');
  return SIDES.every((side) => line.includes(names[side]))
    ? line
    : `${line}\n-# ${playersLine(session, t)}`.trim();
}

/** A player's first turns are explained, and so is their first in fikiri, which is played differently. */
function needsInstruction({ game }: Session): boolean {
  const own = game.positions.at(-1 - SIDES.length);
  const beginsFikiri = own !== undefined && !isFikiri(own) && isFikiri(currentPosition(game));
  return beginsFikiri || game.turns.length < TURNS_EXPLAINED * SIDES.length;
}

export function playersLine({ seats, game }: Session, t: Translate): string {
  const rules = t(`rules-${currentPosition(game).rules}`);
  return t('board-players', { south: seatName(seats.south, t), north: seatName(seats.north, t), rules });
}

function clockNotice(session: Session, now: number, player: string, t: Translate): string {
  if (wasInterrupted(session, now)) return t('board-interrupted', { player });
  return isRunningOut(session, now) ? t('board-running-out', { player }) : '';
}

function whatNext(session: Session, now: number, t: Translate): string[] {
  const side = sideToMove(session);
  const player = seatName(session.seats[side], t);
  if (isComputerToMove(session)) return [t('board-thinking', { player })];
  const clock = clockOnceShown(session, now);
  const deadline = clock?.running ? t('board-deadline', { time: relativeTime(clock.deadline) }) : '';
  const todo = (): string => instruction(currentPosition(session.game), session.pending, t);
  const call = session.pending
    ? `${player} · **${todo()}**`
    : t('board-your-turn', { player, side: t(`side-${side}`) });
  return [
    yellowCardLine(session, t) ?? clockNotice(session, now, player, t),
    `${call} ${deadline}`.trim(),
    !session.pending && needsInstruction(session) ? `-# ${todo()}` : '',
  ];
}

function controls(session: Session, t: Translate, playable: boolean): Row[] {
  const { id: game, revision, pending, ending } = session;
  const played = session.game.turns.length;
  const replay =
    (played > 0 || pending !== null) && button(t('button-replay'), replayControl({ game, revision, played }));
  if (ending) {
    return buttonRows(
      [
        !session.match && button(t('button-rematch'), rematchControl({ game }), 'success'),
        played > 0 && button(t('button-review'), reviewControl({ study: game }), 'primary'),
        replay,
        analyseButton({ study: game }, t),
        button(t('button-export'), exportControl({ game })),
      ],
      3,
    );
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
  const scene = boardScene(session, traces.at(-1), onlooker ?? facingSide(session), t);
  const turns = turnsTold(session, traces);
  const line = shrunken(session, turns, t);
  const lines = [
    ...turns.map((trace) => tellTurn(trace, t, seatNames(session, t))),
    ...otherNews(session, t),
    ...matchLines(session, t),
    ...(session.ending ? [] : whatNext(session, now, t)),
  ];
  const { ping, silent } = pingsFor(session, now);
  // Discord notifies only those whom the text names.
  const named = ping.filter((userId) => lines.some((text) => text?.includes(userId)));
  return { t, line, lines, scene, rows: controls(session, t, !onlooker), ping: named, silent };
}

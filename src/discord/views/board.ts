import { DEFAULT_LANGUAGE, translator, type Translate } from '../../language/translate.js';
import type { Scene } from '../../render/index.js';
import {
  currentPosition,
  opponent,
  SIDES,
  traceMove,
  type Game,
  type Side,
  type Trace,
} from '../../rules/index.js';
import { clockOnceShown } from '../../sessions/clocks.js';
import { MINUTE } from '../../sessions/paces.js';
import { computerSide, isComputerToMove, sideToMove, type Session } from '../../sessions/session.js';
import { button, buttonRows, type Row } from '../controls.js';
import type { Letter } from '../mailbox.js';
import type { View } from '../view.js';
import { endingLine, ratingsLine, sceneResult } from './ending.js';
import { instruction, moveRows, nextMoves } from './moves.js';
import { playedLine } from './narration.js';
import { linkToGame, relativeTime, seatName } from './words.js';

export interface BoardView extends Letter {
  /** What just happened: all that is left of the message once a later board is out. */
  readonly line: string;
}

/** Whom the board faces: the player to move, or against the computer always the person. */
export function facingSide(session: Session): Side {
  const computer = computerSide(session);
  return computer ? opponent(computer) : sideToMove(session);
}

function languageOf(session: Session): Translate {
  const side = facingSide(session);
  const reader = [session.seats[side], session.seats[opponent(side)]].find((seat) => seat.kind === 'person');
  return translator(reader?.language ?? DEFAULT_LANGUAGE);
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
  return [`${call} ${deadline}`.trim(), session.pending ? '' : `-# ${todo}`];
}

function controls(session: Session, t: Translate, playable: boolean): Row[] {
  const { id, revision, game, pending, ending } = session;
  const played = game.turns.length;
  const replay =
    (played > 0 || pending !== null) && button(t('button-replay'), ['replay', id, revision, played]);
  if (ending) {
    return buttonRows([
      button(t('button-rematch'), ['rematch', id], 'success'),
      played > 0 && button(t('button-review'), ['review', id], 'primary'),
      replay,
      button(t('button-export'), ['export', id]),
    ]);
  }
  // Should the computer's reply be lost with the process, this is the player's way back to the game.
  if (isComputerToMove(session)) return buttonRows([replay, button(t('button-board'), ['board', id])]);
  if (!playable) return buttonRows([replay]);
  const position = currentPosition(game);
  return [
    ...moveRows(position, nextMoves(position, pending), ['move', id, revision], t),
    ...buttonRows([
      replay,
      button(t('button-preview'), ['preview', id, revision]),
      computerSide(session) && button(t('button-hint'), ['hint', id, revision]),
    ]),
  ];
}

function sidesToPing(session: Session): readonly Side[] {
  const { ending, pending } = session;
  if (!ending) return pending ? [] : [sideToMove(session)];
  if (ending.reason === 'resignation') return [ending.winner!];
  return ending.winner && ending.reason !== 'timeout' ? [sideToMove(session)] : SIDES;
}

function pings(session: Session, now: number): Pick<View, 'ping' | 'silent'> {
  const people = sidesToPing(session)
    .map((side) => session.seats[side])
    .filter((seat) => seat.kind === 'person');
  return {
    ping: people.map((person) => person.userId),
    silent: people.every((person) => now - person.actedAt < MINUTE),
  };
}

/** The message for a game as it stands. An `onlooker` gets their own side and no move buttons. */
export function boardView(
  session: Session,
  now: number,
  { t = languageOf(session), onlooker }: { t?: Translate; onlooker?: Side } = {},
): BoardView {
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
  const { ping = [], silent } = pings(session, now);
  // Discord notifies only those whom the text names.
  const named = ping.filter((userId) => lines.some((text) => text.includes(userId)));
  return { t, line, lines, scene, rows: controls(session, t, !onlooker), ping: named, silent };
}

export function reminderView(session: Session): Letter {
  const t = languageOf(session);
  const seat = session.seats[sideToMove(session)];
  const facts = {
    player: seatName(seat, t),
    time: relativeTime(session.clock!.deadline),
    link: linkToGame(session),
  };
  return {
    t,
    lines: [t('reminder', facts)],
    rows: buttonRows([button(t('button-board'), ['board', session.id], 'primary')]),
    ping: seat.kind === 'person' ? [seat.userId] : [],
  };
}

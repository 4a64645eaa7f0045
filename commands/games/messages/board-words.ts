/** What a game's board says: what has happened, and what is to be done. */
import { clockOnceShown, isRunningOut, wasInterrupted } from '../../../src/games/clocks.js';
import { isComputerToMove, sideToMove, type Session } from '../../../src/games/game.js';
import { instruction } from '../../../src/language/moves.js';
import type { Translate } from '../../../src/language/translate.js';
import { leadSentence, tellTurn } from '../../../src/language/turns.js';
import { currentPosition, isFikiri, SIDES, type Trace } from '../../../src/rules/index.js';
import { quotedMove, relativeTime, seatName, seatNames } from '../../shared/words.js';
import { endingLine, ratingsLine } from './ending.js';
import { matchLines, yellowCardLine } from './match-lines.js';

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
export function shrunkenLine(session: Session, traces: readonly Trace[], t: Translate): string {
  const names = seatNames(session, t);
  const leads = turnsTold(session, traces).map(
    (trace) => `${leadSentence(trace, t, names)} ${quotedMove(trace.move)}`,
  );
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

export function boardLines(session: Session, traces: readonly Trace[], now: number, t: Translate): string[] {
  return [
    // Above the computer's reply, the player's own turn is old news, and is all in small print.
    ...turnsTold(session, traces).map(
      (trace) => (trace === traces.at(-1) ? '' : '-# ') + tellTurn(trace, t, seatNames(session, t)),
    ),
    ...otherNews(session, t),
    ...matchLines(session, t),
    ...(session.ending ? [] : whatNext(session, now, t)),
  ].filter((line) => line !== undefined);
}

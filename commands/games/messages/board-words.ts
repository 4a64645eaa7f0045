/** What a game's board says: what has happened, and what is to be done. */
import { relativeTime } from '../../../src/discord/text.js';
import { isInterrupted, isRunningOut, onBoard } from '../../../src/games/clock.js';
import { isComputerToMove, sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { instruction } from '../../../src/language/moves.js';
import type { Translate } from '../../../src/language/translate.js';
import { leadSentence, tellTurn } from '../../../src/language/turns.js';
import { currentPosition, isFikiri, SIDES, type Trace } from '../../../src/rules/index.js';
import { quotedMove } from '../../shared/words.js';
import { endingLine, ratingsLine } from './ending.js';
import { matchLines, yellowCardLine } from './match-lines.js';
import { seatName, seatNames } from './names.js';

/** How many of a player's turns come with the instruction. */
const TURNS_EXPLAINED = 3;

/** The turns that led to the board, unless a takeback or an ending off the board did. */
function turnsTold({ ending, takenBack }: SeatedGame, traces: readonly Trace[]): readonly Trace[] {
  const onTheBoard = ['front-row-empty', 'no-legal-turn', 'repetition', 'turn-limit'];
  return (ending ? onTheBoard.includes(ending.reason) : takenBack === 0) ? traces : [];
}

function otherNews(game: SeatedGame, t: Translate): (string | undefined)[] {
  const { ending, takenBack, history, pending } = game;
  if (ending) return [endingLine(game, ending, t), ratingsLine(game, t)];
  if (takenBack > 0) return [t('board-taken-back', { count: takenBack })];
  // A tournament's own lines name the players.
  return history.turns.length === 0 && !pending && !game.match ? [playersLine(game, t)] : [];
}

/** With the picture gone, only the words say whose game it was. */
export function shrunkenLine(game: SeatedGame, traces: readonly Trace[], t: Translate): string {
  const names = seatNames(game, t);
  const leads = turnsTold(game, traces).map(
    (trace) => `${leadSentence(trace, t, names)} ${quotedMove(trace.move)}`,
  );
  const line = [...leads, ...otherNews(game, t)].filter(Boolean).join('\n');
  return SIDES.every((side) => line.includes(names[side]))
    ? line
    : `${line}\n-# ${playersLine(game, t)}`.trim();
}

/** A player's first turns are explained, and so is their first in fikiri, which is played differently. */
function needsInstruction({ history }: SeatedGame): boolean {
  const own = history.positions.at(-1 - SIDES.length);
  const beginsFikiri = own !== undefined && !isFikiri(own) && isFikiri(currentPosition(history));
  return beginsFikiri || history.turns.length < TURNS_EXPLAINED * SIDES.length;
}

export function playersLine({ seats, history }: SeatedGame, t: Translate): string {
  const rules = t(`rules-${currentPosition(history).rules}`);
  return t('board-players', { south: seatName(seats.south, t), north: seatName(seats.north, t), rules });
}

function clockNotice(game: SeatedGame, now: number, player: string, t: Translate): string {
  if (isInterrupted(game.clock, now)) return t('board-interrupted', { player });
  return isRunningOut(game.clock, game.pace, now) ? t('board-running-out', { player }) : '';
}

function whatNext(game: SeatedGame, now: number, t: Translate): string[] {
  const side = sideToMove(game);
  const player = seatName(game.seats[side], t);
  if (isComputerToMove(game)) return [t('board-thinking', { player })];
  const clock = onBoard(game.clock, game.pace, now);
  const deadline = clock ? t('board-deadline', { time: relativeTime(clock.deadline) }) : '';
  const todo = (): string => instruction(currentPosition(game.history), game.pending, t);
  const call = game.pending
    ? `${player} · **${todo()}**`
    : t('board-your-turn', { player, side: t(`side-${side}`) });
  return [
    yellowCardLine(game, t) ?? clockNotice(game, now, player, t),
    `${call} ${deadline}`.trim(),
    !game.pending && needsInstruction(game) ? `-# ${todo()}` : '',
  ];
}

export function boardLines(game: SeatedGame, traces: readonly Trace[], now: number, t: Translate): string[] {
  return [
    // Above the computer's reply, the player's own turn is old news, and is all in small print.
    ...turnsTold(game, traces).map(
      (trace) => (trace === traces.at(-1) ? '' : '-# ') + tellTurn(trace, t, seatNames(game, t)),
    ),
    ...otherNews(game, t),
    ...matchLines(game, t),
    game.isRestored ? t('board-restored') : undefined,
    ...(game.ending ? [] : whatNext(game, now, t)),
  ].filter((line) => line !== undefined);
}

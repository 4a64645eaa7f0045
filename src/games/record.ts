import { createHash } from 'node:crypto';
import { recordDate, resultFor, writeMove, type BySide, type GameRecord, type Move } from '../rules/index.js';
import { computerSide, isCalledOff, type SeatedGame } from './game.js';
import { writeTimeControl } from './paces.js';

/** A game as it is exported. A turn that is stopped at a question is left out. */
export function recordOf(game: SeatedGame, names?: BySide<string>): GameRecord {
  const { history, ending, pace, createdAt } = game;
  return {
    game: history,
    result: !ending || isCalledOff(ending) ? '*' : resultFor(ending.winner),
    tags: {
      ...(names && { South: names.south, North: names.north }),
      Site: 'Discord',
      Date: recordDate(createdAt),
      ...(!computerSide(game) && { TimeControl: writeTimeControl(pace) }),
      ...(ending && { Termination: ending.reason }),
    },
  };
}

/** Tells one line of play from another of the same length, as a takeback can make. */
export function digestOf(moves: readonly Move[]): string {
  return createHash('sha256').update(moves.map(writeMove).join(' ')).digest('hex').slice(0, 8);
}

import { recordDate, resultFor, type BySide, type GameRecord } from '../rules/index.js';
import { isCalledOff, type SeatedGame } from './game.js';

/** A game as it is exported. A turn that is stopped at a question is left out. */
export function recordOf({ history, ending, createdAt }: SeatedGame, names?: BySide<string>): GameRecord {
  return {
    game: history,
    result: !ending || isCalledOff(ending) ? '*' : resultFor(ending.winner),
    tags: {
      ...(names && { South: names.south, North: names.north }),
      Site: 'Discord',
      Date: recordDate(createdAt),
      ...(ending && { Termination: ending.reason }),
    },
  };
}

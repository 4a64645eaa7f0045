import type { Asker, Suggestion } from '../../src/discord/command.js';
import { liveGamesOf } from '../../src/games/find.js';
import { sideOf, sideToMove } from '../../src/games/game.js';
import { moveDescription } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import {
  currentPosition,
  readMove,
  traceMove,
  writeMove,
  type Move,
  type Position,
} from '../../src/rules/index.js';
import { nextMoves } from '../shared/move-buttons.js';

const MOST_SUGGESTIONS = 25;
const BEFORE_LABEL = ' — ';

/** What was typed, if it is legal so far, and the ways it can go on; else the moves that begin like it. */
function candidates(position: Position, pending: Move | null, typed: string): Move[] {
  const read = readMove(position, typed, pending);
  if (read.ok) {
    return [read.value, ...(traceMove(position, read.value).question ? nextMoves(position, read.value) : [])];
  }
  const all = nextMoves(position, pending);
  const beginning = typed.replace(/\s/g, '').toLowerCase().replace(/^\d/, 'a$&').slice(0, 2);
  const alike = all.filter((move) => move.pit.toLowerCase().startsWith(beginning));
  return alike.length > 0 ? alike : all;
}

export function suggestionsAt(
  position: Position,
  pending: Move | null,
  typed: string,
  t: Translate,
): Suggestion[] {
  return candidates(position, pending, typed)
    .slice(0, MOST_SUGGESTIONS)
    .map((move) => ({
      name: writeMove(move) + BEFORE_LABEL + moveDescription(position, move, t),
      value: writeMove(move),
    }));
}

export async function suggestMoves({ deps, place, person, t }: Asker, typed: string): Promise<Suggestion[]> {
  const games = await liveGamesOf(deps, person.userId, place);
  const [game, another] = games.filter(
    (each) => !each.damage && sideOf(each, person.userId) === sideToMove(each),
  );
  if (!game || another) return [];
  return suggestionsAt(currentPosition(game.history), game.pending, typed, t);
}

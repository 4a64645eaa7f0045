import type { BookTurn } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { beginsWith, legalTurns, writeMove, type Move, type Position, type Turn } from '../rules/index.js';
import { openingsFrom } from './tally.js';

export interface OpeningTurn {
  readonly turn: Turn;
  readonly book: BookTurn | undefined;
  /** For the side that plays it, in the server's finished games between people. */
  readonly score: {
    readonly games: number;
    readonly wins: number;
    readonly draws: number;
    readonly losses: number;
  };
}

/** Every legal turn that begins with `pending`: the book's best first, then the most played. */
export async function openingTurns(
  { db }: Dependencies,
  guildId: string | null,
  position: Position,
  pending: Move | null,
  book: readonly BookTurn[],
): Promise<OpeningTurn[]> {
  const rows = guildId === null ? [] : await openingsFrom(db, guildId, position);
  const rank = (each: OpeningTurn): number => (each.book ? book.indexOf(each.book) : book.length);
  return legalTurns(position)
    .filter((turn) => !pending || beginsWith(turn, pending))
    .map((turn) => {
      const written = writeMove(turn);
      const { wins = 0, draws = 0, losses = 0 } = rows.find((row) => row.turn === written) ?? {};
      const score = { games: wins + draws + losses, wins, draws, losses };
      return { turn, book: book.find((each) => writeMove(each.turn) === written), score };
    })
    .sort((one, other) => rank(one) - rank(other) || other.score.games - one.score.games);
}

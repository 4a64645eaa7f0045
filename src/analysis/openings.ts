import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { BookTurn } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { computerSide, isCalledOff, type Ending, type SeatedGame } from '../games/game.js';
import {
  beginsWith,
  legalTurns,
  writeMove,
  writePosition,
  type Move,
  type Position,
  type Turn,
} from '../rules/index.js';

/** A running tally of each server's openings, so that looking one up never reads a game. */

/** Beyond ten turns each, two games of one server hardly ever meet. */
export const OPENING_TURNS = 20;

function digestOf(position: Position): string {
  const written = `${position.rules} ${writePosition(position)}`;
  return createHash('sha256').update(written).digest('base64url').slice(0, 12);
}

/** Adds a game that has just ended to its server's tally, if it was between people and has a result. */
export async function countOpening({ db }: Dependencies, game: SeatedGame, ending: Ending): Promise<void> {
  const {
    history,
    place: { guildId },
  } = game;
  if (!guildId || game.damage || computerSide(game) || isCalledOff(ending) || history.turns.length === 0)
    return;
  const rows = history.turns.slice(0, OPENING_TURNS).map((turn, index) => {
    const position = history.positions[index]!;
    const [wins, draws] = [Number(ending.winner === position.toMove), Number(ending.winner === null)];
    return {
      guild_id: guildId,
      position: digestOf(position),
      turn: writeMove(turn),
      wins,
      draws,
      losses: 1 - wins - draws,
    };
  });
  // A game that repeats a position counts once. The rows are sorted so that two transactions cannot deadlock.
  const byKey = new Map(rows.map((row) => [`${row.position} ${row.turn}`, row]));
  await db
    .insertInto('openings')
    .values([...byKey.keys()].sort().map((key) => byKey.get(key)!))
    .onConflict((conflict) =>
      conflict.columns(['guild_id', 'position', 'turn']).doUpdateSet({
        wins: sql`openings.wins + excluded.wins`,
        draws: sql`openings.draws + excluded.draws`,
        losses: sql`openings.losses + excluded.losses`,
      }),
    )
    .execute();
}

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
  const here = db.selectFrom('openings').selectAll().where('position', '=', digestOf(position));
  const rows = guildId === null ? [] : await here.where('guild_id', '=', guildId).execute();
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

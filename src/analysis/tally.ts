/** A running tally of each server's openings, so that looking one up never reads a game. */
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import {
  accept,
  applyTurn,
  parseRuleset,
  readSavedPosition,
  readTurn,
  startPosition,
  writeMove,
  writePosition,
  type Position,
} from '../rules/index.js';
import type { OpeningRow } from '../store/analysis-schema.js';
import type { Database, GameRow } from '../store/schema.js';

/** Beyond ten turns each, two games of one server hardly ever meet. */
export const OPENING_TURNS = 20;

/** A game with no winner counts only if it ended in one of these ways; any other was called off. */
const DRAWS = ['repetition', 'turn-limit', 'agreement'];

/** Under either database's limit on parameters. */
const ROWS_AT_ONCE = 1000;

export type PlayedGame = Pick<
  GameRow,
  'guild_id' | 'rules' | 'start' | 'turns' | 'computer_side' | 'winner' | 'termination'
>;

function digestOf(position: Position): string {
  const written = `${position.rules} ${writePosition(position)}`;
  return createHash('sha256').update(written).digest('base64url').slice(0, 12);
}

/** None for a game that does not count, or that cannot be read. */
function openingOf(game: PlayedGame): OpeningRow[] {
  const { guild_id, winner } = game;
  const rules = parseRuleset(game.rules);
  const hasResult = winner !== null || DRAWS.includes(game.termination ?? '');
  if (!guild_id || !rules || !hasResult || game.computer_side) return [];
  const start = game.start === null ? accept(startPosition(rules)) : readSavedPosition(game.start, rules);
  if (!start.ok) return [];

  const rows = new Map<string, OpeningRow>();
  let position = start.value;
  for (const text of game.turns.split(' ', OPENING_TURNS).filter(Boolean)) {
    const read = readTurn(position, text);
    if (!read.ok) return [];
    const [wins, draws] = [Number(winner === position.toMove), Number(winner === null)];
    const turn = writeMove(read.value);
    const row = { guild_id, position: digestOf(position), turn, wins, draws, losses: 1 - wins - draws };
    // A game that repeats itself still counts once.
    rows.set(row.position + turn, row);
    position = applyTurn(position, read.value);
  }
  return [...rows.values()];
}

/** Adds the finished games between people to their servers' tallies. */
export async function countOpenings(transaction: Database, games: readonly PlayedGame[]): Promise<void> {
  const tally = new Map<string, OpeningRow>();
  for (const row of games.flatMap(openingOf)) {
    const key = [row.guild_id, row.position, row.turn].join(' ');
    const { wins = 0, draws = 0, losses = 0 } = tally.get(key) ?? {};
    tally.set(key, { ...row, wins: row.wins + wins, draws: row.draws + draws, losses: row.losses + losses });
  }
  // Sorted, so that two transactions cannot wait for each other.
  const rows = [...tally.keys()].sort().map((key) => tally.get(key)!);
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    await transaction
      .insertInto('openings')
      .values(rows.slice(at, at + ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict.columns(['guild_id', 'position', 'turn']).doUpdateSet({
          wins: sql`openings.wins + excluded.wins`,
          draws: sql`openings.draws + excluded.draws`,
          losses: sql`openings.losses + excluded.losses`,
        }),
      )
      .execute();
  }
}

export function openingsFrom(db: Database, guildId: string, position: Position): Promise<OpeningRow[]> {
  return db
    .selectFrom('openings')
    .selectAll()
    .where('guild_id', '=', guildId)
    .where('position', '=', digestOf(position))
    .execute();
}

import { sql } from 'kysely';
import { opponent, SIDES, type Side } from '../rules/index.js';
import type { AnalysisBoardRow, PracticeRow, UploadRow } from '../store/analysis-schema.js';
import { requeue } from '../store/outbox.js';
import type { ChallengeRow, Database, GameRow, ImportRow, PlayerRow, RatingRow } from '../store/schema.js';
import { eraseFromTournaments, tournamentsOf, type OwnTournament } from '../tournaments/entrant-queries.js';

const GAME_COLUMNS = [
  'id',
  'guild_id',
  'channel_id',
  'rules',
  'start',
  'turns',
  'pending',
  'level',
  'pace',
  'rated',
  'winner',
  'termination',
  'created_at',
  'ended_at',
  'rating_changes',
] as const;

/** A game as one of its players may see it. */
type OwnGameRow = Pick<GameRow, (typeof GAME_COLUMNS)[number]> & {
  readonly side: Side;
  readonly name: string | null;
  readonly username: string | null;
  readonly language: string | null;
  readonly acted_at: number | null;
};

export interface PersonalRows {
  readonly games: OwnGameRow[];
  readonly player: PlayerRow | undefined;
  readonly ratings: RatingRow[];
  readonly challenges: ChallengeRow[];
  readonly imports: ImportRow[];
  readonly tournaments: OwnTournament[];
  readonly uploads: UploadRow[];
  readonly analysisBoards: AnalysisBoardRow[];
  readonly practice: PracticeRow[];
}

async function ownGames(db: Database, userId: string): Promise<OwnGameRow[]> {
  const sides = SIDES.map((side) =>
    db
      .selectFrom('games')
      .select(GAME_COLUMNS)
      .select([sql.lit(side).as('side'), `${side}_name as name`, `${side}_username as username`])
      .select([`${side}_language as language`, `${side}_acted_at as acted_at`])
      .where(`${side}_id`, '=', userId)
      .execute(),
  );
  return (await Promise.all(sides)).flat().sort((one, other) => other.created_at - one.created_at);
}

/** Every row that names the user. `erasePerson` covers the same tables. */
export async function personalRows(db: Database, userId: string): Promise<PersonalRows> {
  return {
    games: await ownGames(db, userId),
    tournaments: await tournamentsOf(db, userId),
    player: await db.selectFrom('players').selectAll().where('user_id', '=', userId).executeTakeFirst(),
    ratings: await db.selectFrom('ratings').selectAll().where('user_id', '=', userId).execute(),
    imports: await db.selectFrom('imports').selectAll().where('user_id', '=', userId).execute(),
    uploads: await db.selectFrom('uploads').selectAll().where('user_id', '=', userId).execute(),
    analysisBoards: await db
      .selectFrom('analysis_boards')
      .selectAll()
      .where('user_id', '=', userId)
      .execute(),
    practice: await db.selectFrom('practice').selectAll().where('user_id', '=', userId).execute(),
    challenges: await db
      .selectFrom('challenges')
      .selectAll()
      .where((is) => is.or({ challenger_id: userId, opponent_id: userId }))
      .execute(),
  };
}

/** Returns false while the user still has a live game, having only taken them out of their tournaments. */
export function erasePerson(db: Database, userId: string, now: number): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    // First, so that no tournament can start them another game.
    await eraseFromTournaments(transaction, userId, now);
    if (
      await transaction
        .selectFrom('live_seats')
        .select('game_id')
        .where('user_id', '=', userId)
        .executeTakeFirst()
    ) {
      return false;
    }
    const challenges = await transaction
      .deleteFrom('challenges')
      .where((is) => is.or({ challenger_id: userId, opponent_id: userId }))
      .returning(['id', 'state'])
      .execute();
    for (const { id } of challenges.filter(({ state }) => state === 'open'))
      await requeue(transaction, { kind: 'card', id }, now);
    for (const side of SIDES) {
      // A game that is nobody else's goes altogether.
      const alone = transaction
        .selectFrom('games')
        .select('id')
        .where(`${side}_id`, '=', userId)
        .where(`${opponent(side)}_id`, 'is', null);
      await transaction.deleteFrom('reviews').where('id', 'in', alone).execute();
      // A board that has yet to show its end is closed by the outbox, once it finds the game gone.
      await transaction
        .deleteFrom('outbox')
        .where('subject_id', 'in', alone)
        .where('state', '<>', 'due')
        .execute();
      await transaction.deleteFrom('games').where('id', 'in', alone).execute();
      await transaction
        .updateTable('games')
        .set(`${side}_id`, null)
        .set(`${side}_name`, null)
        .set(`${side}_username`, null)
        .set(`${side}_language`, null)
        .set(`${side}_acted_at`, null)
        .set({ version: sql`version + 1` })
        .where(`${side}_id`, '=', userId)
        .execute();
    }
    const imports = transaction.selectFrom('imports').select('id').where('user_id', '=', userId);
    await transaction.deleteFrom('reviews').where('id', 'in', imports).execute();
    for (const table of [
      'imports',
      'uploads',
      'analysis_boards',
      'practice',
      'ratings',
      'players',
    ] as const) {
      await transaction.deleteFrom(table).where('user_id', '=', userId).execute();
    }
    return true;
  });
}

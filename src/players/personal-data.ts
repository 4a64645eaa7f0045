/** What the players feature stores about a person. */
import type { Dependencies } from '../dependencies.js';
import { playerById } from './queries.js';

export async function exportPlayer({ db }: Dependencies, userId: string): Promise<Record<string, unknown>> {
  return {
    player: await playerById(db, userId),
    ratings: await db.selectFrom('ratings').selectAll().where('user_id', '=', userId).execute(),
  };
}

export async function erasePlayer({ db }: Dependencies, userId: string): Promise<void> {
  for (const table of ['ratings', 'players'] as const)
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
}

/** The tables of study and analysis. */
export async function exportStudies({ db }: Dependencies, userId: string): Promise<Record<string, unknown>> {
  return {
    imports: await db.selectFrom('imports').selectAll().where('user_id', '=', userId).execute(),
    uploads: await db.selectFrom('uploads').selectAll().where('user_id', '=', userId).execute(),
    analysisBoards: await db
      .selectFrom('analysis_boards')
      .selectAll()
      .where('user_id', '=', userId)
      .execute(),
    practice: await db.selectFrom('practice').selectAll().where('user_id', '=', userId).execute(),
  };
}

export async function eraseStudies({ db }: Dependencies, userId: string): Promise<void> {
  const imports = db.selectFrom('imports').select('id').where('user_id', '=', userId);
  await db.deleteFrom('reviews').where('id', 'in', imports).execute();
  for (const table of ['imports', 'uploads', 'analysis_boards', 'practice'] as const)
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
}

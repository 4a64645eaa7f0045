import type { Dependencies } from '../dependencies.js';

/** What study and analysis store about a person. */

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

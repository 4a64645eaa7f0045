/** The lessons that a player has passed. */
import type { Dependencies } from '../dependencies.js';
import { playerById, updatePlayer } from '../players/queries.js';

export async function lessonsPassed({ db }: Dependencies, userId: string): Promise<string[]> {
  return (await playerById(db, userId))?.lessons.split(' ').filter(Boolean) ?? [];
}

/** Returns every lesson passed, this one included. */
export async function passLesson(deps: Dependencies, userId: string, lessonId: string): Promise<string[]> {
  const passed = [...new Set([...(await lessonsPassed(deps, userId)), lessonId])];
  await updatePlayer(deps.db, userId, { lessons: passed.join(' ') });
  return passed;
}

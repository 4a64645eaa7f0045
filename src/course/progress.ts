import { IDEAS } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { playerById, updatePlayer } from '../players/queries.js';
import { drillsOn } from './drills.js';
import { COURSE, type Lesson } from './lessons.js';

/** What a player has passed, by the ids of lessons and drills, and what comes next. */

export async function lessonsPassed({ db }: Dependencies, userId: string): Promise<string[]> {
  return (await playerById(db, userId))?.lessons.split(' ').filter(Boolean) ?? [];
}

/** Returns everything passed, this included. */
export async function passLesson(deps: Dependencies, userId: string, id: string): Promise<string[]> {
  const passed = [...new Set([...(await lessonsPassed(deps, userId)), id])];
  await updatePlayer(deps.db, userId, { lessons: passed.join(' ') });
  return passed;
}

export function firstLeft<Item extends { id: string }>(
  items: readonly Item[],
  passed: readonly string[],
): Item | undefined {
  return items.find(({ id }) => !passed.includes(id));
}

/**
 * The rules lesson to offer after `last`. Someone who redoes a lesson gets the one that follows it. Anyone else gets
 * the next that they have yet to pass, going round again if need be.
 */
export function lessonAfter(last: Lesson, passedBefore: readonly string[]): Lesson | undefined {
  const onward = COURSE.includes(last) ? COURSE.slice(COURSE.indexOf(last) + 1) : [];
  const left = firstLeft([...onward, ...COURSE], [...passedBefore, last.id]);
  return passedBefore.includes(last.id) ? (onward[0] ?? left) : left;
}

/** Counts the lessons of both courses. */
export async function courseProgress(
  deps: Dependencies,
  userId: string,
): Promise<{ done: number; total: number; knowsRules: boolean }> {
  const passed = await lessonsPassed(deps, userId);
  const lessons = [...COURSE.map((lesson) => [lesson]), ...IDEAS.map(drillsOn)];
  const done = lessons.filter((parts) => !firstLeft<{ id: string }>(parts, passed)).length;
  return { done, total: lessons.length, knowsRules: !firstLeft(COURSE, passed) };
}

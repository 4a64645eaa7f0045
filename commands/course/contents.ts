import { IDEAS } from '../../src/computer/index.js';
import { drillsOn } from '../../src/course/drills.js';
import { COURSE, LESSONS } from '../../src/course/lessons.js';
import { firstLeft } from '../../src/course/progress.js';
import type { MenuItem } from '../../src/discord/components.js';
import type { Translate } from '../../src/language/translate.js';
import { item } from '../study/page.js';
import { drillControl, learnControl } from './controls.js';

/** The menu lines of every lesson: the rules, any extras, then strategy. Those passed are ticked. */
export function contentsOf(passed: readonly string[], t: Translate): MenuItem[] {
  const tick = (parts: readonly { id: string }[]): string => (firstLeft(parts, passed) ? '' : ' ✓');
  return [
    ...LESSONS.map((lesson) => {
      const number = COURSE.includes(lesson) ? `${COURSE.indexOf(lesson) + 1}.` : '+';
      return item(
        `${number} ${t(`lesson-${lesson.id}-title`)}${tick([lesson])}`,
        learnControl({ lesson: lesson.id }),
      );
    }),
    ...IDEAS.map((idea) =>
      item(t('menu-drills', { idea: t(`theme-${idea}`) }) + tick(drillsOn(idea)), drillControl({ idea })),
    ),
  ];
}

import { button, type Button } from '../../src/discord/components.js';
import { nextStepOf, type NextStep, type Progress } from '../../src/home/next-step.js';
import type { Translate } from '../../src/language/translate.js';
import { learnControl } from '../course/controls.js';
import { ladderControl } from '../games/controls.js';
import { rungName } from '../games/ladder.js';
import { dailyPuzzleControl } from '../puzzles/controls.js';

/** What a player can do alone. */
export const ACTIVITIES = ['learn', 'computer', 'puzzle'] as const;
export type Activity = (typeof ACTIVITIES)[number];

const ACTIVITY_OF: Record<NextStep, Activity> = {
  'first-lesson': 'learn',
  lesson: 'learn',
  rung: 'computer',
  stars: 'computer',
  puzzle: 'puzzle',
};

export function activityButton(activity: Activity, isNext: boolean, t: Translate): Button {
  const target = {
    learn: learnControl({}),
    computer: ladderControl({}),
    puzzle: dailyPuzzleControl({}),
  }[activity];
  return button(t(`button-home-${activity}`), target, isNext ? 'primary' : 'plain');
}

/** The same on the profile and on help's card. */
export function nextStep(progress: Progress, t: Translate): { sentence: string; activity: Activity } {
  const step = nextStepOf(progress);
  return {
    sentence: t(`next-${step}`, { opponent: rungName(progress.ladder.rung, t) }),
    activity: ACTIVITY_OF[step],
  };
}

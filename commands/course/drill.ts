import { factOf, type Idea } from '../../src/computer/index.js';
import { drillExercise, DRILLS, drillsOn, type Drill, type DrillVerdict } from '../../src/course/drills.js';
import { firstLeft, lessonsPassed, passLesson } from '../../src/course/progress.js';
import type { Context, Handled } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { inPrivate } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { SHOW_ME, tryMoves, type Try } from '../../src/study/exercise.js';
import { anotherPuzzleControl } from '../puzzles/controls.js';
import { exerciseFinder, movesIn, tryView } from '../study/exercise.js';
import type { Page } from '../study/page.js';
import { contrastInWords, factInWords, proofLine } from '../study/words.js';
import { contentsOf } from './contents.js';
import { drillControl } from './controls.js';

/** An exercise of the strategy course. */

type DrillArgs = { idea: Idea; number?: number; move?: string };

function linesOf(
  { idea, position, answer }: Drill,
  { verdict, shown }: Try<DrillVerdict>,
  t: Translate,
): Page['lines'] {
  if (!verdict) return [t(`drill-${idea}-text`), t('learn-goal', { goal: t(`drill-${idea}-goal`) })];
  const { contrast } = verdict;
  const fact = contrast?.worse ?? factOf(idea, position, answer);
  return [
    contrast
      ? t('drill-missed', { why: contrastInWords(contrast, 'worse', t('idea-better-turn'), t) })
      : t(shown ? 'drill-shown' : 'drill-passed', { fact: factInWords(idea, 'better', fact, true, t) }),
    proofLine(position, fact, t),
  ];
}

/** To the lesson's next exercise. After its last, to puzzles on the idea, or to the next lesson. */
function onward(drill: Drill, t: Translate): Page['buttons'] {
  const next = DRILLS[DRILLS.indexOf(drill) + 1];
  if (next?.idea === drill.idea) return [button(t('button-next-drill'), drillControl(next), 'success')];
  return [
    button(t('button-puzzles'), anotherPuzzleControl({ kind: drill.idea }), 'success'),
    next && button(t('button-next-lesson'), drillControl(next)),
  ];
}

export async function showDrill(context: Context, { idea, number, move }: DrillArgs): Handled {
  const { deps, person, t } = context;
  const passedBefore = await lessonsPassed(deps, person.userId);
  const drills = drillsOn(idea);
  const drill = number ? drills[number - 1] : (firstLeft(drills, passedBefore) ?? drills[0]);
  if (!drill) return { reason: 'lesson-gone' };
  const tried = await tryMoves(drillExercise(drill), movesIn({ move }));
  const state = tried.verdict?.state;
  const passed =
    state === 'solved' && !tried.shown ? await passLesson(deps, person.userId, drill.id) : passedBefore;
  const [turn] = tried.viewer.path;
  return inPrivate(
    await tryView(context, tried, {
      kind: 'drill',
      targetOf: (args) => drillControl({ ...drill, ...args }),
      heading: t('drill-heading', { idea: t(`theme-${idea}`), number: drill.number, count: drills.length }),
      lines: linesOf(drill, tried, t),
      scene: { bottom: drill.position.toMove, highlight: turn && factOf(idea, drill.position, turn).pits },
      buttons:
        state === 'solved'
          ? onward(drill, t)
          : [state && button(t('button-solution'), drillControl({ ...drill, move: SHOW_ME }))],
      menu: contentsOf(passed, t),
    }),
  );
}

export const findDrill = exerciseFinder<DrillArgs>(
  drillControl,
  async (_asker, { idea, number = 1, move }) => {
    const drill = drillsOn(idea)[number - 1];
    return drill && (await tryMoves(drillExercise(drill), movesIn({ move }))).viewer;
  },
);

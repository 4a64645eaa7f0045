import { IDEAS } from '../../src/computer/index.js';
import { DRILLS } from '../../src/course/drills.js';
import {
  COURSE,
  lessonExercise,
  LESSONS,
  type Lesson,
  type LessonVerdict,
} from '../../src/course/lessons.js';
import { firstLeft, lessonAfter, lessonsPassed, passLesson } from '../../src/course/progress.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, type Row } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate } from '../../src/discord/reply.js';
import { wordRefusal } from '../../src/language/refusals.js';
import type { Translate } from '../../src/language/translate.js';
import { facingPit, isFikiri, seedsIn, writeMove, type Move, type Position } from '../../src/rules/index.js';
import { tryMoves, type Try } from '../../src/study/exercise.js';
import type { Viewer } from '../../src/study/viewer.js';
import { playControl } from '../games/controls.js';
import { pitColumns } from '../shared/move-buttons.js';
import { exerciseFinder, movesIn, tryView } from '../study/exercise.js';
import { item, replayOf, type Page } from '../study/page.js';
import { contentsOf } from './contents.js';
import { drillControl, learnControl, lessonMoveControl, lessonReplayControl } from './controls.js';
import { showDrill } from './drill.js';

/** Unlike a game's buttons, these must name illegal starts too. */
export function startLabel(position: Position, { pit, direction: way }: Move, t: Translate): string {
  const takes = !isFikiri(position) && seedsIn(position, facingPit(pit)) > 0;
  return t(takes ? 'label-take' : 'label-sow', { pit, way });
}

function startRows({ id, position, starts }: Lesson, t: Translate): Row[] {
  return pitColumns(starts, (start) =>
    button(
      startLabel(position, start, t),
      lessonMoveControl({ lesson: id, move: writeMove(start) }),
      'primary',
    ),
  );
}

function headingOf(lesson: Lesson, t: Translate): string {
  const title = t(`lesson-${lesson.id}-title`);
  return COURSE.includes(lesson)
    ? t('learn-heading', { number: COURSE.indexOf(lesson) + 1, count: COURSE.length, title })
    : t('learn-heading-extra', { title });
}

function linesOf(
  { id }: Lesson,
  { viewer, verdict, refused }: Try<LessonVerdict>,
  isLast: boolean,
  t: Translate,
): Page['lines'] {
  const tip = t('learn-tip', { tip: t(`lesson-${id}-tip`) });
  const goal = t('learn-goal', { goal: t(`lesson-${id}-goal`) });
  if (!verdict) return [refused ? tip : !viewer.pending && t(`lesson-${id}-text`), goal];
  if (verdict.miss) return [t('learn-missed', { why: wordRefusal(verdict.miss, t, String) }), tip];
  return [t('learn-passed', { done: t(`lesson-${id}-done`) }), isLast && t('learn-finished')];
}

/** To the next lesson; or after the last, to a game or to the strategy course. */
function onward(lesson: Lesson, next: Lesson | undefined, t: Translate): Page['buttons'] {
  if (next) return [button(t('button-next-lesson'), learnControl({ lesson: next.id }), 'success')];
  return [
    button(t('button-first-game'), playControl({ rules: lesson.position.rules }), 'success'),
    button(t('button-strategy'), drillControl({ idea: IDEAS[0] })),
  ];
}

function lessonById(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}

/** With no id, it opens the first lesson left to pass: of the rules, and then of strategy. */
async function showLesson(context: Context, args: { lesson?: string; move?: string }): Handled {
  const { deps, person, t } = context;
  const passedBefore = await lessonsPassed(deps, person.userId);
  const left = firstLeft(COURSE, passedBefore);
  const drill = !args.lesson && !left && firstLeft(DRILLS, passedBefore);
  if (drill) return showDrill(context, drill);
  const lesson = args.lesson ? lessonById(args.lesson) : (left ?? COURSE[0]);
  if (!lesson) return { reason: 'lesson-gone' };
  const { id, position, starts, highlight } = lesson;
  const tried = await tryMoves(lessonExercise(lesson), movesIn(args));
  const isSolved = tried.verdict?.state === 'solved';
  const isAtStart = !tried.verdict && !tried.viewer.pending;
  const passed = isSolved ? await passLesson(deps, person.userId, id) : passedBefore;
  const next = lessonAfter(lesson, passedBefore);
  return inPrivate(
    await tryView(context, tried, {
      kind: 'lesson',
      targetOf: ({ move }) => lessonMoveControl({ lesson: id, move }),
      heading: headingOf(lesson, t),
      lines: linesOf(lesson, tried, !next, t),
      scene: {
        bottom: position.toMove,
        highlight: isSolved ? [] : highlight,
        ...(isAtStart && {
          playable: [...new Set(starts.map(({ pit }) => pit))],
          caption: t('learn-caption'),
        }),
      },
      moves: isAtStart ? startRows(lesson, t) : undefined,
      buttons: isSolved ? onward(lesson, next, t) : [],
      menu: [
        tried.verdict && item(t('button-replay'), lessonReplayControl({ lesson: id, turn: args.move! })),
        ...contentsOf(passed, t),
      ],
    }),
  );
}

async function viewerAt(id: string, move?: string): Promise<Viewer | undefined> {
  const lesson = lessonById(id);
  return lesson && (await tryMoves(lessonExercise(lesson), movesIn({ move }))).viewer;
}

export const findLesson = exerciseFinder(lessonMoveControl, (_asker, { lesson, move }) =>
  viewerAt(lesson, move),
);

export const learn: Command = {
  path: 'mraha learn',
  run: (context) => showLesson(context, {}),
  controls: [
    on(learnControl, showLesson),
    on(lessonMoveControl, showLesson),
    on(drillControl, showDrill),
    on(
      lessonReplayControl,
      costly(async (context, { lesson, turn }) => {
        const viewer = await viewerAt(lesson, turn);
        return viewer ? replayOf(context, viewer, viewer.tree.start.toMove) : { reason: 'lesson-gone' };
      }, 'animator'),
    ),
  ],
};

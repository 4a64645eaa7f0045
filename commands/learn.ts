import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import { learnControl, lessonMoveControl, lessonReplayControl } from '../src/discord/controls/learning.js';
import { costly } from '../src/discord/inbound/costly.js';
import { lessonView, questionView, verdictView, type Course } from '../src/discord/views/lesson.js';
import { missOf } from '../src/learning/goal.js';
import { LESSONS } from '../src/learning/lessons.js';
import { readMove, traceMove } from '../src/rules/index.js';
import { lessonsPassed, passLesson } from '../src/sessions/progress.js';
import { sendTurnsGif } from './shared/gif.js';

/** With no id, the lesson is the first one not yet passed. */
function inLesson<Args extends { lesson?: string }>(
  handler: (context: Context, course: Course, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const id = args.lesson;
    const passed = await lessonsPassed(context.deps, context.person.userId);
    const lesson = id
      ? LESSONS.find((candidate) => candidate.id === id)
      : (LESSONS.find((candidate) => !passed.includes(candidate.id)) ?? LESSONS[0]);
    return lesson ? handler(context, { lesson, passed, t: context.t }, args) : { reason: 'lesson-gone' };
  };
}

const open = inLesson(async ({ answer }, course) => {
  await answer.inPrivate(lessonView(course));
});

async function judge({ deps, answer, person }: Context, course: Course, text: string): Handled {
  const { id, position, goal } = course.lesson;
  const move = readMove(position, text);
  if (!move.ok) return void (await answer.inPrivate(lessonView(course, move.refusal)));
  const trace = traceMove(position, move.value);
  if (trace.question) return void (await answer.inPrivate(questionView(course, trace)));

  const miss = missOf(goal, trace);
  const passed = miss ? course.passed : await passLesson(deps, person.userId, id);
  await answer.inPrivate(verdictView({ ...course, passed }, trace, miss));
}

async function replay(context: Context, { lesson: { position } }: Course, text: string): Handled {
  const move = readMove(position, text);
  return move.ok
    ? sendTurnsGif(context, [traceMove(position, move.value)], position.toMove)
    : { reason: 'lesson-gone' };
}

export const learn: Command = {
  path: 'mraha learn',
  run: (context) => open(context, {}),
  controls: [
    on(learnControl, open),
    on(
      lessonMoveControl,
      inLesson((context, course, { move }) => judge(context, course, move)),
    ),
    on(
      lessonReplayControl,
      costly(
        inLesson((context, course, { turn }) => replay(context, course, turn)),
        'animator',
      ),
    ),
  ],
};

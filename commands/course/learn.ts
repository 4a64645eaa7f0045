import { missOf } from '../../src/course/goal.js';
import { COURSE, LESSONS, nextLesson } from '../../src/course/lessons.js';
import { lessonsPassed, passLesson } from '../../src/course/progress.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { readMove, traceMove } from '../../src/rules/index.js';
import { sendTurnsGif } from '../shared/gif.js';
import { learnControl, lessonMoveControl, lessonReplayControl } from './controls.js';
import { lessonView, questionView, verdictView, type Sitting } from './lesson-page.js';

/** With no id, the lesson is the first one not yet passed. */
function inLesson<Args extends { lesson?: string }>(
  handler: (context: Context, sitting: Sitting, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const id = args.lesson;
    const passed = await lessonsPassed(context.deps, context.person.userId);
    const lesson = id ? LESSONS.find((candidate) => candidate.id === id) : (nextLesson(passed) ?? COURSE[0]);
    return lesson ? handler(context, { lesson, passed, t: context.t }, args) : { reason: 'lesson-gone' };
  };
}

const open = inLesson(async ({ answer }, sitting) => {
  await answer.inPrivate(lessonView(sitting));
});

async function judge({ deps, answer, person }: Context, sitting: Sitting, text: string): Handled {
  const { id, position, goal } = sitting.lesson;
  const move = readMove(position, text);
  if (!move.ok) return void (await answer.inPrivate(lessonView(sitting, move.refusal)));
  const trace = traceMove(position, move.value);
  if (trace.question) return void (await answer.inPrivate(questionView(sitting, trace)));

  const miss = missOf(goal, trace);
  const passed = miss ? sitting.passed : await passLesson(deps, person.userId, id);
  await answer.inPrivate(verdictView({ ...sitting, passed }, trace, miss));
}

async function replay(context: Context, { lesson: { position } }: Sitting, text: string): Handled {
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
      inLesson((context, sitting, { move }) => judge(context, sitting, move)),
    ),
    on(
      lessonReplayControl,
      costly(
        inLesson((context, sitting, { turn }) => replay(context, sitting, turn)),
        'animator',
      ),
    ),
  ],
};

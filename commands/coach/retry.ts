import { tryInstead, type Retry } from '../../src/coach/mistakes.js';
import { isMistake, judgeTurn } from '../../src/computer/index.js';
import { on, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { mayAdvise } from '../../src/games/fair-play.js';
import { writeMove } from '../../src/rules/index.js';
import { awaitMove, typedControl } from '../study/move.js';
import { retryControl } from './controls.js';
import { withReview } from './making-reviews.js';
import { retryView } from './retry-view.js';
import { stepView, type Study } from './review-pages.js';
import { inStudy, studyById } from '../../src/study/studies.js';

type RetryArgs = { study: string; index: number; move?: string };

/** Where a typed move goes next: on from a question, back to the start after a wrong turn, or nowhere. */
function nextTry({ study, index }: RetryArgs, retry: Retry): RetryArgs | undefined {
  if (retry.state === 'asking') return { study, index, move: writeMove(retry.trace.move) };
  return ['set', 'repeated', 'worse'].includes(retry.state) ? { study, index } : undefined;
}

function showRetry(context: Context, study: Study, args: RetryArgs): Handled {
  const { deps, computer, answer, person, t } = context;
  const { index, move } = args;
  return withReview(context, study, answer.inPrivate, async (review, send) => {
    // A review that is made again may find nothing wrong with the turn.
    if (!isMistake(judgeTurn(study.game, review, index)))
      return void (await send(stepView({ ...study, review }, index + 1, t)));
    const retry = await tryInstead(
      computer.askedBy(person.userId),
      { game: study.game, review, index },
      move,
    );
    if (!retry.ok) return retry.refusal;
    // A turn that was searched comes with its chances and its reply.
    if (retry.value.state === 'worse' || retry.value.state === 'as-good') {
      const allowed = await mayAdvise(deps, person, retry.value.trace.after);
      if (!allowed.ok) return allowed.refusal;
    }
    const next = nextTry(args, retry.value);
    await awaitMove(context, 'retry', next && retryControl(next));
    return void (await send(retryView(study, review, index, retry.value, t)));
  });
}

const handleRetry = costly(inStudy(showRetry), 'computer');

export const retryHandler = on(retryControl, handleRetry);

export const typedRetry = typedControl(retryControl, handleRetry, async (asker, { study, index }) => {
  const found = await studyById(asker, study);
  return found.ok ? found.value.game.positions[index] : undefined;
});

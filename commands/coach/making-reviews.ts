import { saveReview } from '../../src/coach/gate.js';
import type { Review } from '../../src/computer/index.js';
import type { Context, Handled } from '../../src/discord/command.js';
import type { Answer } from '../../src/discord/inbound/answer.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { refusalView } from '../../src/discord/inbound/deliver.js';
import { mayReview } from '../../src/games/fair-play.js';
import type { Study } from './review-pages.js';
import { progressView } from './summary.js';

/** `send` is the way to answer: over the progress bar, if there was one. */
export type ReviewHandler = (review: Review, send: Answer['privately']) => Handled;

/** Edits of a reply share a rate limit with the outbox. */
const PROGRESS_INTERVAL = 1500;

const makeReview = costly(
  async (context, { id, game }: Study, send: Answer['privately'], handler: ReviewHandler) => {
    const { deps, computer, answer, person, t } = context;
    const allowed = await mayReview(deps, { userId: person.userId }, game);
    if (!allowed.ok) return allowed.refusal;
    await send(progressView(0, 1, t));

    let shownAt = performance.now();
    // In a chain, so that a slow edit cannot land on top of the finished review.
    let editing: Promise<unknown> = Promise.resolve();
    const review = await computer.askedBy(person.userId).review(game, (done, total) => {
      if (performance.now() - shownAt < PROGRESS_INTERVAL) return;
      shownAt = performance.now();
      editing = editing.then(() => answer.update(progressView(done, total, t))).catch(() => {});
    });
    if (!review.ok) return void (await answer.update(await refusalView(review.refusal, context)));
    await Promise.all([saveReview(deps, id, review.value), editing]);
    return handler(review.value, answer.update);
  },
  'computer',
);

/** Gives the handler the study's review, made first if need be: it is kept for a month, and its buttons for ever. */
export async function withReview(
  context: Context,
  study: Study,
  send: Answer['privately'],
  handler: ReviewHandler,
): Handled {
  if (study.game.turns.length === 0) return { reason: 'nothing-to-replay' };
  return study.review ? handler(study.review, send) : makeReview(context, study, send, handler);
}

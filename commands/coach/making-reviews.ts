import type { Coach } from '../../src/coach/gate.js';
import type { OnProgress, Review } from '../../src/computer/index.js';
import type { Context, Handled } from '../../src/discord/command.js';
import type { Audience } from '../../src/games/fair-play.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { refusalView } from '../../src/discord/inbound/deliver.js';
import type { MessageView } from '../../src/discord/message.js';
import { later, privately, update, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { studyById, type Study } from '../../src/study/studies.js';

/** Getting a study's review: the saved one, or a new one behind a progress bar. */

/** `send` is the way to answer: over the progress bar, if there was one. */
export type ReviewHandler = (review: Review, send: typeof privately) => Reply | Handled;

/** Edits of a reply share a rate limit with the outbox. */
const PROGRESS_INTERVAL = 1500;
const BAR_LENGTH = 10;

function progressView(share: number, t: Translate): MessageView {
  const filled = Math.floor(BAR_LENGTH * share);
  const bar = '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
  return { lines: [t('review-progress', { bar, percent: Math.floor(100 * share) })] };
}

/** Each edit of the bar is sent before the next is awaited, so none can land on top of the finished review. */
function makeReview(context: Context, coach: Coach, study: Study, handler: ReviewHandler): Handled {
  let report: OnProgress = () => {};
  const making = coach.review(study, (done, total) => report(done, total));
  async function next(): Handled {
    const due = performance.now() + PROGRESS_INTERVAL;
    const progress = new Promise<number>((resolve) => {
      report = (done, total) => performance.now() >= due && resolve(done / total);
    });
    const news = await Promise.race([making, progress]);
    if (typeof news === 'number') return [update(progressView(news, context.t)), later(next)];
    return news.ok ? handler(news.value, update) : update(refusalView(news.refusal, context));
  }
  return next();
}

/** A review is kept for a month and its buttons work for ever, so any of them may have to make it again. */
export async function withReview(
  context: Context,
  study: Study,
  send: typeof privately,
  handler: ReviewHandler,
  audience: Audience = context.person,
): Handled {
  if (study.game.turns.length === 0) return { reason: 'nothing-to-replay' };
  const coach = context.computer.askedBy(audience);
  const saved = await coach.savedReview(study);
  if (!saved.ok) return saved.refusal;
  if (saved.value) return handler(saved.value, send);
  const begin = (): Reply => [
    send(progressView(0, context.t)),
    later(() => makeReview(context, coach, study, handler)),
  ];
  return costly(begin, 'computer')(context);
}

/** A handler for a control that names a study. */
export function inStudy<Args extends { study: string }>(
  handler: (context: Context, study: Study, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const study = await studyById(context.deps, args.study, context.place, context.person.userId);
    return study.ok ? handler(context, study.value, args) : study.refusal;
  };
}

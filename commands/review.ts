import type { Review } from '../src/computer/index.js';
import type { Answer } from '../src/discord/inbound/answer.js';
import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import {
  betterControl,
  reviewControl,
  stepControl,
  stepReplayControl,
  summaryControl,
} from '../src/discord/controls/coach.js';
import { costly } from '../src/discord/inbound/costly.js';
import { progressView, summaryView } from '../src/discord/views/review.js';
import { betterView, stepView, type Study } from '../src/discord/views/study.js';
import { traceMove } from '../src/rules/index.js';
import { sessionToReview } from '../src/sessions/coaching.js';
import { saveReview } from '../src/sessions/records.js';
import { sendTurnsGif } from './shared/gif.js';
import { inStudy, studyOfSession } from './shared/studies.js';

/** Edits of a reply share a rate limit with the outbox. */
const PROGRESS_INTERVAL = 1500;

async function analyse({ deps, computer, answer, t }: Context, { id, game }: Study): Promise<Review> {
  let shownAt = performance.now();
  // In a chain, so that a slow edit cannot land on top of the finished review.
  let editing: Promise<unknown> = Promise.resolve();
  const review = await computer.review(game, (done, total) => {
    if (performance.now() - shownAt < PROGRESS_INTERVAL) return;
    shownAt = performance.now();
    editing = editing.then(() => answer.update(progressView(done, total, t))).catch(() => {});
  });
  await Promise.all([saveReview(deps, id, review), editing]);
  return review;
}

async function showSummary(context: Context, study: Study, send: Answer['privately']): Handled {
  const { answer, t } = context;
  if (study.game.turns.length === 0) return { reason: 'nothing-to-replay' };
  if (study.review) return void (await send(await summaryView(study, study.review, t)));
  await send(progressView(0, 1, t));
  await answer.update(await summaryView(study, await analyse(context, study), t));
}

export const review: Command = {
  path: 'mraha review',

  run: costly(async (context) => {
    const { deps, answer, place, person } = context;
    const session = await sessionToReview(deps, place, person.userId);
    return session.ok
      ? showSummary(context, await studyOfSession(context, session.value), answer.privately)
      : session.refusal;
  }, 'computer'),

  controls: [
    on(
      reviewControl,
      costly(
        inStudy((context, study) => showSummary(context, study, context.answer.privately)),
        'computer',
      ),
    ),
    on(
      summaryControl,
      costly(
        inStudy((context, study) => showSummary(context, study, context.answer.inPrivate)),
        'computer',
      ),
    ),
    on(
      stepControl,
      inStudy(async ({ answer, t }, study, { played }) => {
        await answer.inPrivate(stepView(study, played, t));
      }),
    ),
    on(
      betterControl,
      inStudy(async ({ answer, t }, study, { index }) => {
        // A review is kept for a month, and its buttons for ever.
        const judged = study.review?.turns[index];
        await answer.inPrivate(judged ? betterView(study, judged, t) : stepView(study, index + 1, t));
      }),
    ),
    on(
      stepReplayControl,
      costly(
        inStudy((context, { game, bottom }, { played }) =>
          sendTurnsGif(context, [traceMove(game.positions[played - 1]!, game.turns[played - 1]!)], bottom),
        ),
        'animator',
      ),
    ),
  ],
};

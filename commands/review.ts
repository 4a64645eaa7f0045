import type { Review } from '../src/computer/index.js';
import type { Answer } from '../src/discord/answer.js';
import type { Command, Context, Handled } from '../src/discord/command.js';
import { costly } from '../src/discord/rate-limit.js';
import { progressView, summaryView } from '../src/discord/views/review.js';
import { betterView, stepView, type Study } from '../src/discord/views/study.js';
import { traceMove } from '../src/rules/index.js';
import { lastFinishedSession, liveSession } from '../src/sessions/find.js';
import { saveReview } from '../src/sessions/records.js';
import { sendTurnsGif } from './shared/gif.js';
import { studyControl, studyOfSession } from './shared/studies.js';

/** Edits of a reply share a rate limit with the boards that are owed. */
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
    const session = await lastFinishedSession(deps, place, person.userId);
    if (session) return showSummary(context, await studyOfSession(context, session), answer.privately);
    return {
      reason: (await liveSession(deps, place, person.userId)).ok ? 'review-unfinished' : 'never-played-here',
    };
  }, 'computer'),

  controls: {
    review: costly(
      studyControl((context, study) => showSummary(context, study, context.answer.privately)),
      'computer',
    ),
    summary: costly(
      studyControl((context, study) => showSummary(context, study, context.answer.inPrivate)),
      'computer',
    ),
    step: studyControl(async ({ answer, t }, study, played) => {
      await answer.inPrivate(stepView(study, Number(played), t));
    }),
    better: studyControl(async ({ answer, t }, study, index) => {
      // A review is kept for a month, and its buttons for ever.
      const judged = study.review?.turns[Number(index)];
      await answer.inPrivate(judged ? betterView(study, judged, t) : stepView(study, Number(index) + 1, t));
    }),
    'step-replay': costly(
      studyControl((context, { game, bottom }, played) => {
        const index = Number(played) - 1;
        return sendTurnsGif(context, [traceMove(game.positions[index]!, game.turns[index]!)], bottom);
      }),
      'animator',
    ),
  },
};

import { gameToReview } from '../../src/coach/hints.js';
import { branchOf, type Branch } from '../../src/coach/mistakes.js';
import { hasBetter, judgeTurn, type Review } from '../../src/computer/index.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { Answer } from '../../src/discord/inbound/answer.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { mayReview, upToLiveGame } from '../../src/games/fair-play.js';
import { scopeOf } from '../../src/store/place.js';
import { sendTurnsGif } from '../shared/gif.js';
import { showToChannel } from '../shared/show.js';
import {
  betterControl,
  lineControl,
  lineReplayControl,
  lineShowControl,
  reviewControl,
  stepControl,
  stepReplayControl,
  summaryControl,
  summaryShowControl,
} from './controls.js';
import { lineView, stopAt, type Stop } from './line.js';
import { withReview } from './making-reviews.js';
import { retryHandler } from './retry.js';
import { bottomOf, stepView, traceAt, type Study } from './review-pages.js';
import { inStudy, studyOfGame } from '../../src/study/studies.js';
import { summaryView } from './summary.js';

type LineArgs = { study: string; index: number; branch: Branch; step: number };

/** More would make a long GIF, and a message too long for their words. */
const TURNS_REPLAYED = 4;

async function stopOf(
  { deps, person }: Context,
  { game }: Study,
  review: Review,
  { index, branch, step }: LineArgs,
  publicIn?: string,
): Promise<Stop> {
  const judged = judgeTurn(game, review, index);
  const line = await upToLiveGame(
    deps,
    { userId: person.userId, publicIn },
    branchOf(game, judged, branch),
    index,
  );
  return stopAt(line, judged, branch, step);
}

function showSummary(context: Context, study: Study, first: Answer['privately']): Handled {
  return withReview(context, study, first, async (review, send) => {
    await send(await summaryView(study, review, context.t));
  });
}

function showLine(context: Context, study: Study, args: LineArgs): Handled {
  const { answer, t } = context;
  return withReview(context, study, answer.inPrivate, async (review, send) => {
    const stop = await stopOf(context, study, review, args);
    // A review that is made again may find nothing wrong with the turn.
    await send(
      hasBetter(stop.judged) ? lineView(study, stop, t) : stepView({ ...study, review }, args.index + 1, t),
    );
  });
}

/** From the turn before the one on show, so that a punishment comes with its mistake. */
function replayLine(context: Context, study: Study, args: LineArgs): Handled {
  return withReview(context, study, context.answer.privately, async (review) => {
    const { line, step } = await stopOf(context, study, review, args);
    const first = args.index + Math.max(0, step - 2);
    const traces = line.turns
      .slice(first, first + TURNS_REPLAYED)
      .map((_, turn) => traceAt(line, first + turn));
    return sendTurnsGif(context, traces, bottomOf(study));
  });
}

/** The channel gets the page with one button, which opens it privately. */
async function showPage(
  context: Context,
  study: Study,
  page: Target,
  draw: (review: Review) => MessageView | Promise<MessageView>,
): Handled {
  const { deps, answer, person, place, t } = context;
  const allowed = await mayReview(deps, { userId: person.userId, publicIn: scopeOf(place) }, study.game);
  if (!allowed.ok) return allowed.refusal;
  const rows = buttonRows([!study.isImport && button(t('button-open-review'), page, 'primary')]);
  return withReview(context, study, answer.privately, async (review) =>
    showToChannel(context, { ...(await draw(review)), rows }),
  );
}

export const openReview = inStudy((context, study) => showSummary(context, study, context.answer.privately));

export const review: Command = {
  path: 'mraha review',

  async run(context) {
    const { deps, answer, place, person } = context;
    const game = await gameToReview(deps, place, person.userId);
    return game.ok
      ? showSummary(context, await studyOfGame(context, game.value), answer.privately)
      : game.refusal;
  },

  controls: [
    on(reviewControl, openReview),
    on(
      summaryControl,
      inStudy((context, study) => showSummary(context, study, context.answer.inPrivate)),
    ),
    on(
      summaryShowControl,
      inStudy((context, study, args) =>
        showPage(context, study, summaryControl(args), (review) => summaryView(study, review, context.t)),
      ),
    ),
    on(
      stepControl,
      inStudy(
        async ({ answer, t }, study, { played }) => void (await answer.inPrivate(stepView(study, played, t))),
      ),
    ),
    on(
      stepReplayControl,
      costly(
        inStudy((context, study, { played }) =>
          sendTurnsGif(context, [traceAt(study.game, played - 1)], bottomOf(study)),
        ),
        'animator',
      ),
    ),
    on(
      betterControl,
      inStudy((context, study, args) => showLine(context, study, { ...args, branch: 'better', step: 1 })),
    ),
    on(lineControl, inStudy(showLine)),
    on(lineReplayControl, costly(inStudy(replayLine), 'animator')),
    on(
      lineShowControl,
      inStudy((context, study, args) =>
        showPage(context, study, lineControl(args), async (review) =>
          lineView(study, await stopOf(context, study, review, args, scopeOf(context.place)), context.t),
        ),
      ),
    ),
    retryHandler,
  ],
};

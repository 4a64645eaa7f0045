import { branchOf, rankedMistakes } from '../../src/coach/mistakes.js';
import { judgeTurn, type Review } from '../../src/computer/index.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { inPrivate, privately } from '../../src/discord/reply.js';
import { scopeOf } from '../../src/store/place.js';
import { lastStudy, type Study } from '../../src/study/studies.js';
import { viewerOf } from '../../src/study/viewer.js';
import { showToChannel } from '../shared/show.js';
import { replayOf } from '../study/page.js';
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
import { inStudy, withReview } from './making-reviews.js';
import { retryHandler } from './retry.js';
import { lineView, mistakePlace, stepView, summaryView, type LinePlace } from './review-pages.js';

/** More would make a long GIF, and a message too long for their words. */
const TURNS_REPLAYED = 4;

/** A player's review opens on their own worst mistake, and anyone else's on the summary. */
function open(context: Context, study: Study): Handled {
  return withReview(context, study, privately, async (review, send) => {
    const worst = study.side && rankedMistakes(study.game, review, study.side)[0];
    return send(
      worst
        ? lineView(study, review, mistakePlace(study, worst), context.t)
        : await summaryView(study, review, context.t),
    );
  });
}

function showSummary(context: Context, study: Study): Handled {
  return withReview(context, study, inPrivate, async (review, send) =>
    send(await summaryView(study, review, context.t)),
  );
}

async function showStep(
  { computer, person, t }: Context,
  study: Study,
  { played }: { study: string; played: number },
): Handled {
  const saved = await computer.askedBy(person).savedReview(study);
  return inPrivate(stepView(study, saved.ok ? saved.value : undefined, played, t));
}

function showLine(context: Context, study: Study, place: LinePlace): Handled {
  return withReview(context, study, inPrivate, (review, send) =>
    send(lineView(study, review, place, context.t)),
  );
}

/** From the turn before the one shown, so that a punishment comes with its mistake. */
function replayLine(context: Context, study: Study, { index, branch, step }: LinePlace): Handled {
  return withReview(context, study, privately, (review) => {
    const skipped = Math.max(0, step - 2);
    const judged = judgeTurn(study.game, review, index);
    const viewer = branchOf(study.game, judged, branch, skipped + TURNS_REPLAYED);
    return replayOf(context, viewer, judged.side, viewer.path.length - index - skipped);
  });
}

/** The channel gets the page with one button, which opens it privately. Nobody else can open an import. */
function showPage(
  context: Context,
  study: Study,
  page: Target,
  draw: (review: Review) => MessageView | Promise<MessageView>,
): Handled {
  const { person, place, t } = context;
  const rows = buttonRows([study.seated && button(t('button-open-review'), page, 'primary')]);
  const audience = { userId: person.userId, publicIn: scopeOf(place) };
  return withReview(
    context,
    study,
    privately,
    async (review) => showToChannel(context, { ...(await draw(review)), rows }),
    audience,
  );
}

export const openReview = inStudy(open);

export const review: Command = {
  path: 'mraha review',

  async run(context) {
    const study = await lastStudy(context.deps, context.place, context.person.userId);
    return study.ok ? open(context, study.value) : study.refusal;
  },

  controls: [
    on(reviewControl, openReview),
    on(summaryControl, inStudy(showSummary)),
    on(
      summaryShowControl,
      inStudy((context, study, args) =>
        showPage(context, study, summaryControl(args), (review) => summaryView(study, review, context.t)),
      ),
    ),
    on(stepControl, inStudy(showStep)),
    on(
      stepReplayControl,
      costly(
        inStudy((context, { game, side }, { played }) =>
          replayOf(context, viewerOf(game, played), side ?? 'south'),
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
        showPage(context, study, lineControl(args), (review) => lineView(study, review, args, context.t)),
      ),
    ),
    retryHandler,
  ],
};

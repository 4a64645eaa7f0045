import { canBeBettered, retryOf, reviewedTurn, type RetryVerdict } from '../../src/coach/mistakes.js';
import { chancesOf, judgeTurn, winIn, type JudgedTurn } from '../../src/computer/index.js';
import { on, type Context, type Handled } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { opponent, type Position } from '../../src/rules/index.js';
import { SHOW_ME, tryMoves, type Try } from '../../src/study/exercise.js';
import { studyById, type Study } from '../../src/study/studies.js';
import { playAll, viewerOf } from '../../src/study/viewer.js';
import { exerciseFinder, movesIn, tryView } from '../study/exercise.js';
import { item } from '../study/page.js';
import { namedTurn } from '../study/words.js';
import { betterControl, retryControl, summaryControl } from './controls.js';
import { inStudy, withReview } from './making-reviews.js';
import { mistakeItems, onwardFrom, stepView } from './review-pages.js';
import { meritOf } from './words.js';

/** A mistake of a review, set as an exercise. */

type RetryArgs = { study: string; index: number; move?: string };

/** Where a wrong turn leads, with the reply that is pictured. */
function outcomeOf({ side, after }: JudgedTurn, t: Translate): string {
  const turns = winIn(opponent(side), after);
  if (turns === undefined) return t('retry-chances', { chances: chancesOf(side, after) });
  return t('retry-loses', { side: t(`side-${opponent(side)}`), turns });
}

function verdictLine(
  position: Position,
  mistake: JudgedTurn,
  { verdict, shown }: Try<RetryVerdict>,
  t: Translate,
): string {
  const named = (written: string): string => namedTurn(position, reviewedTurn(position, written), t);
  if (!verdict) return t('retry-task', { side: t(`side-${mistake.side}`), played: named(mistake.played) });
  if ('tried' in verdict) return `${t(`retry-${verdict.kind}`)} ${outcomeOf(verdict.tried, t)}`;
  return t(`retry-${shown ? 'shown' : verdict.kind}`, {
    best: named(mistake.before.line[0]!),
    merit: meritOf(mistake, t),
  });
}

function showRetry(context: Context, study: Study, args: RetryArgs): Handled {
  const { computer, person, t } = context;
  const { id, game } = study;
  const { index } = args;
  return withReview(context, study, inPrivate, async (review, send) => {
    const mistake = judgeTurn(game, review, index);
    // A review that is made again may find nothing wrong with the turn.
    if (!canBeBettered(mistake)) return send(stepView(study, review, index + 1, t));
    const tried = await tryMoves(retryOf(computer.askedBy(person), game, mistake), movesIn(args));
    if (tried.verdict?.kind === 'unjudged') return tried.verdict.refusal;
    const here = { study: id, index };
    return send(
      await tryView(context, tried, {
        kind: 'retry',
        targetOf: ({ move }) => retryControl({ ...here, move }),
        heading: t('retry-title', { number: index + 1 }),
        lines: [!tried.viewer.pending && verdictLine(game.positions[index]!, mistake, tried, t)],
        scene: { bottom: mistake.side },
        buttons:
          tried.verdict?.state === 'solved'
            ? [onwardFrom(study, review, mistake, t), button(t('button-best-line'), betterControl(here))]
            : [button(t('button-solution'), retryControl({ ...here, move: SHOW_ME }))],
        menu: [...mistakeItems(study, review, t), item(t('button-summary'), summaryControl({ study: id }))],
      }),
    );
  });
}

export const retryHandler = on(retryControl, costly(inStudy(showRetry), 'computer'));

export const findRetry = exerciseFinder<RetryArgs>(retryControl, async ({ deps, place, person }, args) => {
  const study = await studyById(deps, args.study, place, person.userId);
  return study.ok ? playAll(viewerOf(study.value.game, args.index), movesIn(args)) : undefined;
});

import type { Command, Context, ControlHandler, Handled } from '../../src/discord/command.js';
import { openOffers, sideOf, type OfferKind, type SeatedGame } from '../../src/games/game.js';
import { answerOffer, makeOffer } from '../../src/games/offers.js';
import { offerOf } from '../../src/games/subjects.js';
import { answerOfferControls, makeOfferControl } from './controls.js';
import { closeClicked, wasOnScreen } from './delivered.js';
import { drawOffer } from './messages/offer-news.js';
import { offerView } from './messages/offer.js';
import { isHere, showSaved } from './showing.js';
import { actionOf, inLiveGame, onGame } from './which-game.js';

/** Shows an offer as it now stands: over its message if that was clicked, and else where its game is played. */
async function showOffer(
  context: Context,
  game: SeatedGame,
  number: number,
  wasClicked = false,
): Promise<void> {
  const { outbox, answer, t } = context;
  const subject = offerOf(game, { number });
  if (isHere(context, game))
    return void (await outbox.answerWith(subject, wasClicked ? answer.update : answer.publicly));
  const offer = game.offers.latest.find((made) => made.number === number)!;
  await answer.inPrivate({
    lines: [offer.state === 'open' ? t('offer-sent') : offerView(game, offer).lines[0]],
  });
  await outbox.deliverNow(subject);
}

export async function replyToOffer(
  context: Context,
  game: SeatedGame,
  { number, accepts, wasClicked }: { number: number; accepts: boolean; wasClicked?: boolean },
): Handled {
  const answered = await answerOffer(context.deps, game, { person: context.person, number, accepts });
  if (!answered.ok) {
    const isOpen = openOffers(game).some((open) => open.number === number);
    if (wasClicked && !isOpen) await closeClicked(context, offerOf(game, { number }), drawOffer);
    return answered.refusal;
  }
  if (wasClicked || !accepts) await showOffer(context, answered.value, number, wasClicked);
  if (accepts) await showSaved(context, answered);
  await context.outbox.deliverNow(offerOf(game, { number }));
}

/** Asking for what the opponent has offered accepts it. */
async function offer(context: Context, game: SeatedGame, kind: OfferKind, revision?: number): Handled {
  const side = sideOf(game, context.person.userId);
  const theirs = openOffers(game).find((open) => open.kind === kind && open.by !== side);
  if (theirs) {
    return (await wasOnScreen(context, offerOf(game, theirs)))
      ? replyToOffer(context, game, { number: theirs.number, accepts: true })
      : { reason: 'offer-crossed' };
  }
  const made = await makeOffer(context.deps, game, actionOf(context, revision), kind);
  const open = made.ok && openOffers(made.value).at(-1);
  return open ? showOffer(context, made.value, open.number) : showSaved(context, made);
}

function offerCommand(kind: OfferKind, ...controls: ControlHandler[]): Command {
  return {
    path: `mraha ${kind}`,
    run: inLiveGame(
      (context, game) => offer(context, game, kind),
      ({ id, revision }) => makeOfferControl({ game: id, revision, kind }),
    ),
    controls: [
      onGame(answerOfferControls[kind], (context, game, { number, reply }) =>
        replyToOffer(context, game, { number, accepts: reply === 'yes', wasClicked: true }),
      ),
      ...controls,
    ],
  };
}

export const draw = offerCommand(
  'draw',
  onGame(makeOfferControl, (context, game, { kind, revision }) => offer(context, game, kind, revision)),
);
export const takeback = offerCommand('takeback');

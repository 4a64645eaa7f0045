import type { Command, Context, ControlHandler, Handled } from '../../src/discord/command.js';
import { changed, closeClicked, NOTHING, type Reply } from '../../src/discord/reply.js';
import { openOffers, sideOf, type Offer, type OfferKind, type SeatedGame } from '../../src/games/game.js';
import { answerOffer, makeOffer } from '../../src/games/offers.js';
import { offerOf } from '../../src/games/screens.js';
import { answerOfferControls, makeOfferControl } from './controls.js';
import { offerView } from './messages/offer.js';
import { isHere, showGame } from './showing.js';
import { actionOf, inLiveGame, onGame } from './which-game.js';

/** An offer is shown where its game is played. From anywhere else, the user is told so. */
function showOffer(context: Context, game: SeatedGame, offer: Offer): Reply {
  const side = sideOf(game, context.person.userId);
  const receipt =
    offer.state === 'open' ? { lines: [context.t('offer-sent')] } : offerView(game, offer, side);
  return changed(offerOf(game, offer, side), isHere(context, game) ? undefined : receipt);
}

function offerNumbered({ offers }: SeatedGame, wanted: number): Offer {
  return offers.latest.find(({ number }) => number === wanted)!;
}

export async function replyToOffer(
  context: Context,
  game: SeatedGame,
  { number, accepts, wasClicked }: { number: number; accepts: boolean; wasClicked?: boolean },
): Handled {
  const subject = offerOf(game, { number }, sideOf(game, context.person.userId));
  const answered = await answerOffer(context.deps, game, { person: context.person, number, accepts });
  if (!answered.ok) {
    const isOver = !openOffers(game).some((open) => open.number === number);
    return [wasClicked && isOver && closeClicked(subject), answered.refusal];
  }
  const offer = showOffer(context, answered.value, offerNumbered(answered.value, number));
  if (!accepts) return offer;
  const board = showGame(context, answered.value);
  return wasClicked ? [offer, board] : [board, changed(subject, NOTHING)];
}

async function offer(context: Context, game: SeatedGame, kind: OfferKind, revision?: number): Handled {
  const made = await makeOffer(context.deps, game, actionOf(context, revision), kind);
  if (!made.ok) return made.refusal;
  const latest = made.value.offers.latest.at(-1);
  if (latest?.state === 'open') return showOffer(context, made.value, latest);
  // The computer has granted it, or the opponent had asked for the same.
  return [
    showGame(context, made.value),
    latest && changed(offerOf(game, latest, sideOf(game, context.person.userId)), NOTHING),
  ];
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

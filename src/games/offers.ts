import type { Dependencies } from '../dependencies.js';
import { accept, gameAfter, opponent, refuse, writeMove, type Move, type Side } from '../rules/index.js';
import { wasShownBy } from '../store/outbox.js';
import { changeGame } from './change.js';
import { withActivity } from './following.js';
import {
  computerSide,
  openOffers,
  sideOf,
  sideToMove,
  withEnding,
  withNewBoard,
  type Offer,
  type OfferKind,
  type Person,
  type SeatedGame,
} from './game.js';
import { actingSide, playingSide } from './play.js';
import type { Attempt } from './refusals.js';
import { offerOf } from './screens.js';
import type { Action } from './shown.js';
import { withNewTurn } from './timing.js';

/** The turns that must be played before a player repeats an offer. */
const OFFER_INTERVAL = 4;

/** What a takeback for `side` undoes: its last turn, even half played, and all that followed. */
export function movesToUndo(game: SeatedGame, side: Side): Move[] {
  const { history, pending } = game;
  const onTurn = sideToMove(game) === side;
  if (onTurn && pending) return [pending];
  const count = onTurn ? 2 : 1;
  return history.turns.length < count ? [] : [...history.turns.slice(-count), ...(pending ? [pending] : [])];
}

/** Each side has one offer of each kind on record, so a draw and a takeback can be open together. */
function withOffer(game: SeatedGame, offer: Offer): SeatedGame {
  const { count, latest } = game.offers;
  const others = latest.filter(({ kind, by }) => kind !== offer.kind || by !== offer.by);
  return { ...game, offers: { count: Math.max(count, offer.number), latest: [...others, offer] } };
}

function withTakeback(game: SeatedGame, side: Side, now: number): SeatedGame {
  const takenBack = movesToUndo(game, side).length;
  const history = gameAfter(game.history, game.history.turns.length - takenBack + (game.pending ? 1 : 0));
  const banks = game.banks.slice(0, history.turns.length);
  return withNewTurn(withNewBoard(game, { history, banks, pending: null, takenBack, unaided: false }), now);
}

function granted(game: SeatedGame, offer: Offer, now: number): SeatedGame {
  if (offer.kind === 'draw')
    return withEnding(
      withOffer(game, { ...offer, state: 'accepted' }),
      { winner: null, reason: 'agreement' },
      now,
    );
  const undone = movesToUndo(game, offer.by).map(writeMove);
  return withTakeback(withOffer(game, { ...offer, state: 'accepted', undone }), offer.by, now);
}

function offered(game: SeatedGame, kind: OfferKind, by: Side, now: number): Attempt<SeatedGame> {
  if (kind === 'takeback' && game.match) return refuse({ reason: 'tournament-no-takeback' });
  if (kind === 'takeback' && movesToUndo(game, by).length === 0)
    return refuse({ reason: 'nothing-to-take-back' });
  if (computerSide(game))
    return kind === 'draw' ? refuse({ reason: 'computer-plays-on' }) : accept(withTakeback(game, by, now));

  const { count, latest } = game.offers;
  if (openOffers(game).some((offer) => offer.kind === kind)) return refuse({ reason: 'offer-waiting' });
  const turns = latest.find((offer) => offer.kind === kind && offer.by === by)?.turnsToWait ?? 0;
  if (turns > 0) return refuse({ reason: 'offer-too-soon', turns });
  return accept(
    withOffer(game, {
      kind,
      by,
      number: count + 1,
      state: 'open',
      turnsToWait: OFFER_INTERVAL,
      undone: [],
    }),
  );
}

/**
 * Offers a draw or asks for a takeback. Asking for what the opponent has offered accepts that offer. The computer
 * grants every takeback at once.
 */
export async function makeOffer(
  deps: Dependencies,
  game: SeatedGame,
  action: Action,
  kind: OfferKind,
): Promise<Attempt<SeatedGame>> {
  const { person, sentAt } = action;
  const theirs = openOffers(game).find(
    (open) => open.kind === kind && open.by !== sideOf(game, person.userId),
  );
  if (theirs) {
    const unseen = offerOf(game, theirs, opponent(theirs.by));
    return (await wasShownBy(deps.db, unseen, sentAt))
      ? answerOffer(deps, game, { person, number: theirs.number, accepts: true })
      : refuse({ reason: 'offer-crossed', unseen });
  }
  return changeGame(deps, game, (current) => {
    const side = actingSide(current, action);
    if (!side.ok) return side;
    return offered(
      withActivity(current, side.value, action.person, deps.now()),
      kind,
      side.value,
      deps.now(),
    );
  });
}

/** The player who made the offer withdraws it by declining. */
export function answerOffer(
  deps: Dependencies,
  game: SeatedGame,
  { person, number, accepts }: { person: Person; number: number; accepts: boolean },
): Promise<Attempt<SeatedGame>> {
  return changeGame(deps, game, (current) => {
    const side = playingSide(current, person.userId);
    if (!side.ok) return side;
    const offer = openOffers(current).find((open) => open.number === number);
    if (!offer) return refuse({ reason: 'offer-lapsed' });
    const isOwn = offer.by === side.value;
    if (accepts && isOwn) return refuse({ reason: 'offer-your-own' });
    const active = withActivity(current, side.value, person, deps.now());
    return accept(
      accepts
        ? granted(active, offer, deps.now())
        : withOffer(active, { ...offer, state: isOwn ? 'withdrawn' : 'declined' }),
    );
  });
}

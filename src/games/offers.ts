import type { Dependencies } from '../dependencies.js';
import { accept, gameAfter, refuse, writeMove, type Move, type Side } from '../rules/index.js';
import { changeSession } from './change.js';
import { withStoppedClock } from './clocks.js';
import {
  computerSide,
  openOffers,
  sideToMove,
  withActivity,
  withEnding,
  withNewBoard,
  type Offer,
  type OfferKind,
  type Session,
} from './game.js';
import type { Person } from './person.js';
import { actingSide, playingSide, type Action } from './play.js';
import type { Attempt } from './refusals.js';

/** The turns that must be played before a player repeats an offer. */
const OFFER_INTERVAL = 4;

/** What a takeback for `side` undoes: its last turn, even half played, and all that followed. */
export function movesToUndo(session: Session, side: Side): Move[] {
  const { game, pending } = session;
  const onTurn = sideToMove(session) === side;
  if (onTurn && pending) return [pending];
  const count = onTurn ? 2 : 1;
  return game.turns.length < count ? [] : [...game.turns.slice(-count), ...(pending ? [pending] : [])];
}

/** Each side has one offer of each kind on record, so a draw and a takeback can be open together. */
function withOffer(session: Session, offer: Offer): Session {
  const { count, latest } = session.offers;
  const others = latest.filter(({ kind, by }) => kind !== offer.kind || by !== offer.by);
  return { ...session, offers: { count: Math.max(count, offer.number), latest: [...others, offer] } };
}

function withTakeback(session: Session, side: Side, now: number): Session {
  const takenBack = movesToUndo(session, side).length;
  const game = gameAfter(session.game, session.game.turns.length - takenBack + (session.pending ? 1 : 0));
  return withStoppedClock(withNewBoard(session, { game, pending: null, takenBack }), now);
}

function granted(session: Session, offer: Offer, now: number): Session {
  if (offer.kind === 'draw')
    return withEnding(
      withOffer(session, { ...offer, state: 'accepted' }),
      { winner: null, reason: 'agreement' },
      now,
    );
  const undone = movesToUndo(session, offer.by).map(writeMove);
  return withTakeback(withOffer(session, { ...offer, state: 'accepted', undone }), offer.by, now);
}

function offered(session: Session, kind: OfferKind, by: Side, now: number): Attempt<Session> {
  if (kind === 'takeback' && session.match) return refuse({ reason: 'tournament-no-takeback' });
  if (kind === 'takeback' && movesToUndo(session, by).length === 0)
    return refuse({ reason: 'nothing-to-take-back' });
  if (computerSide(session))
    return kind === 'draw' ? refuse({ reason: 'computer-plays-on' }) : accept(withTakeback(session, by, now));

  const { count, latest } = session.offers;
  if (openOffers(session).some((offer) => offer.kind === kind)) return refuse({ reason: 'offer-waiting' });
  const turns = latest.find((offer) => offer.kind === kind && offer.by === by)?.turnsToWait ?? 0;
  if (turns > 0) return refuse({ reason: 'offer-too-soon', turns });
  return accept(
    withOffer(session, {
      kind,
      by,
      number: count + 1,
      state: 'open',
      turnsToWait: OFFER_INTERVAL,
      undone: [],
    }),
  );
}

/** The session returned holds the open offer, unless the computer has granted it, as it does every takeback. */
export function makeOffer(
  deps: Dependencies,
  session: Session,
  action: Action,
  kind: OfferKind,
): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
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

/** The one who made the offer may withdraw it, by declining. */
export function answerOffer(
  deps: Dependencies,
  session: Session,
  { person, number, accepts }: { person: Person; number: number; accepts: boolean },
): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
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

import { accept, gameAfter, refuse, type Move, type Side } from '../rules/index.js';
import { changeSession, tryChange } from './change.js';
import type { Dependencies } from '../dependencies.js';
import type { Person } from './place.js';
import { playingSide } from './play.js';
import type { Attempt } from './refusals.js';
import {
  computerSide,
  HEAD_START,
  sideToMove,
  stoppedClock,
  withActivity,
  withEnding,
  withNewBoard,
  type Offer,
  type OfferKind,
  type Session,
} from './session.js';

/** The turns that must pass before a player repeats an offer. */
export const OFFER_INTERVAL = 4;

/** What a takeback for `side` undoes: its last turn, even half played, and all that followed. */
export function movesToUndo(session: Session, side: Side): Move[] {
  const { game, pending } = session;
  const onTurn = sideToMove(session) === side;
  if (onTurn && pending) return [pending];
  const count = onTurn ? 2 : 1;
  return game.turns.length < count ? [] : [...game.turns.slice(-count), ...(pending ? [pending] : [])];
}

function granted(session: Session, { kind, by }: Pick<Offer, 'kind' | 'by'>, now: number): Session {
  if (kind === 'draw') return withEnding(session, { winner: null, reason: 'agreement' }, now);
  const takenBack = movesToUndo(session, by).length;
  const game = gameAfter(session.game, session.game.turns.length - takenBack + (session.pending ? 1 : 0));
  const offers = { open: null, count: session.offers.count, madeAt: {} };
  return withNewBoard(session, { game, pending: null, takenBack, offers, clock: stoppedClock(now) }, now);
}

function offered(session: Session, kind: OfferKind, by: Side, now: number): Attempt<Session> {
  const { open, count, madeAt } = session.offers;
  if (kind === 'takeback' && movesToUndo(session, by).length === 0)
    return refuse({ reason: 'nothing-to-take-back' });
  if (computerSide(session)) {
    return kind === 'draw'
      ? refuse({ reason: 'computer-plays-on' })
      : accept(granted(session, { kind, by }, now));
  }
  const postBy = now + HEAD_START;
  if (open?.kind === kind && open.by === by) {
    if (open.postBy === null || now < open.postBy) return refuse({ reason: 'offer-waiting' });
    return accept({ ...session, offers: { ...session.offers, open: { ...open, postBy } } });
  }
  if (open?.kind === 'draw' && kind === 'draw') return accept(granted(session, open, now));

  const played = session.game.turns.length;
  const turns = (madeAt[`${by}-${kind}`] ?? -OFFER_INTERVAL) + OFFER_INTERVAL - played;
  if (turns > 0) return refuse({ reason: 'offer-too-soon', turns });
  const number = count + 1;
  const offers = {
    open: { kind, by, number, postBy },
    count: number,
    madeAt: { ...madeAt, [`${by}-${kind}`]: played },
  };
  return accept({ ...session, offers });
}

/**
 * The session returned holds the open offer, unless it was settled at once: the computer grants every
 * takeback, and two offers of a draw agree.
 */
export function makeOffer(
  deps: Dependencies,
  session: Session,
  person: Person,
  kind: OfferKind,
): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
    const side = playingSide(current, person.userId);
    if (!side.ok) return side;
    return offered(withActivity(current, side.value, person, deps.now()), kind, side.value, deps.now());
  });
}

export async function noteOfferPosted(deps: Dependencies, session: Session, offer: Offer): Promise<void> {
  await tryChange(deps, session, ({ offers, ...current }) =>
    offers.open?.number === offer.number
      ? { ...current, offers: { ...offers, open: { ...offer, postBy: null } } }
      : undefined,
  );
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
    const { open } = current.offers;
    if (open?.number !== number) return refuse({ reason: 'offer-lapsed' });
    if (accepts && open.by === side.value) return refuse({ reason: 'offer-your-own' });
    const active = withActivity(current, side.value, person, deps.now());
    return accept(
      accepts ? granted(active, open, deps.now()) : { ...active, offers: { ...active.offers, open: null } },
    );
  });
}

import type { Context, Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/controls.js';
import type { View } from '../../src/discord/view.js';
import { listed, quotedMove, seatName } from '../../src/discord/views/words.js';
import { translator, type Facts, type Translate } from '../../src/language/translate.js';
import { opponent } from '../../src/rules/index.js';
import { answerOffer, makeOffer, movesToUndo, noteOfferPosted } from '../../src/sessions/offers.js';
import { sideOf, type Offer, type OfferKind, type Session } from '../../src/sessions/session.js';
import { gameControl, showSaved } from './games.js';

function factsOf(session: Session, offer: Offer, t: Translate): Facts {
  const undone = movesToUndo(session, offer.by);
  return {
    asker: seatName(session.seats[offer.by], t),
    other: seatName(session.seats[opponent(offer.by)], t),
    count: undone.length,
    moves: listed(undone.map(quotedMove), t),
  };
}

/** In the language of the player who has to answer. */
function offerView(session: Session, offer: Offer, askerT: Translate): View {
  const other = session.seats[opponent(offer.by)];
  const t = other.kind === 'person' ? translator(other.language) : askerT;
  const facts = factsOf(session, offer, t);
  return {
    lines: [t(`offer-${offer.kind}`, facts), `-# ${t('offer-footer')}`],
    rows: buttonRows([
      button(
        t(`button-accept-${offer.kind}`, facts),
        [offer.kind, session.id, offer.number, 'yes'],
        'success',
      ),
      button(t('button-play-on'), [offer.kind, session.id, offer.number, 'no']),
    ]),
    ping: other.kind === 'person' ? [other.userId] : [],
  };
}

export async function offer(context: Context, session: Session, kind: OfferKind): Handled {
  const made = await makeOffer(context.deps, session, context.person, kind);
  if (!made.ok || !made.value.offers.open) return showSaved(context, made);
  const { open } = made.value.offers;
  await context.answer.publicly(offerView(made.value, open, context.t));
  await noteOfferPosted(context.deps, made.value, open);
}

export const offerControl = gameControl(async (context, session, number, reply) => {
  const { deps, answer, person, t } = context;
  const accepts = reply === 'yes';
  const answered = await answerOffer(deps, session, { person, number: Number(number), accepts });
  if (!answered.ok) return answered.refusal;
  // Its buttons were posted after it was saved, so the session as first read already held it.
  const made = session.offers.open!;
  const outcome = accepts
    ? 'accepted'
    : made.by === sideOf(session, person.userId)
      ? 'withdrawn'
      : 'declined';
  await answer.update({ lines: [t(`offer-${made.kind}-${outcome}`, factsOf(session, made, t))] });
  return accepts ? showSaved(context, answered) : undefined;
});

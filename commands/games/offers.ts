import type { Command, Context, ControlHandler, Handled } from '../../src/discord/command.js';
import { openOffers, sideOf, type OfferKind, type Session } from '../../src/games/game.js';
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
  session: Session,
  number: number,
  wasClicked = false,
): Promise<void> {
  const { outbox, answer, t } = context;
  const subject = offerOf(session, { number });
  if (isHere(context, session))
    return void (await outbox.answerWith(subject, wasClicked ? answer.update : answer.publicly));
  const offer = session.offers.latest.find((made) => made.number === number)!;
  await answer.inPrivate({
    lines: [offer.state === 'open' ? t('offer-sent') : offerView(session, offer).lines[0]],
  });
  await outbox.deliverNow(subject);
}

export async function replyToOffer(
  context: Context,
  session: Session,
  { number, accepts, wasClicked }: { number: number; accepts: boolean; wasClicked?: boolean },
): Handled {
  const answered = await answerOffer(context.deps, session, { person: context.person, number, accepts });
  if (!answered.ok) {
    const isOpen = openOffers(session).some((open) => open.number === number);
    if (wasClicked && !isOpen) await closeClicked(context, offerOf(session, { number }), drawOffer);
    return answered.refusal;
  }
  if (wasClicked || !accepts) await showOffer(context, answered.value, number, wasClicked);
  if (accepts) await showSaved(context, answered);
  await context.outbox.deliverNow(offerOf(session, { number }));
}

/** Asking for what the opponent has offered accepts it. */
async function offer(context: Context, session: Session, kind: OfferKind, revision?: number): Handled {
  const side = sideOf(session, context.person.userId);
  const theirs = openOffers(session).find((open) => open.kind === kind && open.by !== side);
  if (theirs) {
    return (await wasOnScreen(context, offerOf(session, theirs)))
      ? replyToOffer(context, session, { number: theirs.number, accepts: true })
      : { reason: 'offer-crossed' };
  }
  const made = await makeOffer(context.deps, session, actionOf(context, revision), kind);
  const open = made.ok && openOffers(made.value).at(-1);
  return open ? showOffer(context, made.value, open.number) : showSaved(context, made);
}

function offerCommand(kind: OfferKind, ...controls: ControlHandler[]): Command {
  return {
    path: `mraha ${kind}`,
    run: inLiveGame(
      (context, session) => offer(context, session, kind),
      ({ id, revision }) => makeOfferControl({ game: id, revision, kind }),
    ),
    controls: [
      onGame(answerOfferControls[kind], (context, session, { number, reply }) =>
        replyToOffer(context, session, { number, accepts: reply === 'yes', wasClicked: true }),
      ),
      ...controls,
    ],
  };
}

export const draw = offerCommand(
  'draw',
  onGame(makeOfferControl, (context, session, { kind, revision }) => offer(context, session, kind, revision)),
);
export const takeback = offerCommand('takeback');

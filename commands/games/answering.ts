/** What `/mraha accept` and `/mraha decline` answer: a challenge, or an offer in a game. */
import type { Context, Handled, Option, Options } from '../../src/discord/command.js';
import type { Challenge } from '../../src/games/challenge-row.js';
import { openChallengesIn } from '../../src/games/challenges.js';
import { liveGamesOf } from '../../src/games/find.js';
import { openOffers, sideOf } from '../../src/games/game.js';
import { cardOf, offerOf } from '../../src/games/subjects.js';
import type { Subject } from '../../src/store/outbox.js';
import { wasOnScreen } from './delivered.js';
import { replyToOffer } from './offers.js';

export const otherPlayerOption: Option = { name: 'user', type: 'user', description: 'option-challenger' };

interface Proposal {
  readonly subject: Subject;
  /** Whose it is to answer: the user's, anyone's, or someone else's because the user made it. */
  readonly to: 'user' | 'anyone' | 'other';
  readonly answer: () => Handled;
}

async function proposalsHere(
  context: Context,
  named: string | undefined,
  accepts: boolean,
  answerChallenge: (context: Context, challenge: Challenge) => Handled,
): Promise<Proposal[]> {
  const { deps, place, person } = context;
  const proposals: Proposal[] = [];
  for (const challenge of await openChallengesIn(deps, place)) {
    const { challenger, opponentId } = challenge;
    if (named && named !== challenger.userId && named !== opponentId) continue;
    const to =
      challenger.userId === person.userId ? 'other' : opponentId === person.userId ? 'user' : 'anyone';
    if (to !== 'anyone' || opponentId === null)
      proposals.push({ subject: cardOf(challenge), to, answer: () => answerChallenge(context, challenge) });
  }
  for (const game of await liveGamesOf(deps, person.userId, place)) {
    if (named && !sideOf(game, named)) continue;
    for (const { number, by } of openOffers(game)) {
      const to = by === sideOf(game, person.userId) ? 'other' : 'user';
      proposals.push({
        subject: offerOf(game, { number }),
        to,
        answer: () => replyToOffer(context, game, { number, accepts }),
      });
    }
  }
  return proposals;
}

/**
 * Answers what is addressed to the user. Failing that, accepting takes a challenge open to all, and declining
 * withdraws their own. The option `user` tells several apart.
 */
export async function answerProposal(
  context: Context,
  options: Options,
  accepts: boolean,
  answerChallenge: (context: Context, challenge: Challenge) => Handled,
): Handled {
  const named = options.getUser('user')?.id;
  const proposals = await proposalsHere(context, named, accepts, answerChallenge);
  const addressed = proposals.filter(({ to }) => to === 'user');
  const meant =
    addressed.length > 0 ? addressed : proposals.filter(({ to }) => to === (accepts ? 'anyone' : 'other'));
  const [proposal, another] = meant;
  if (another)
    return {
      reason: meant.every(({ subject }) => subject.kind === 'card') ? 'several-challenges' : 'several-offers',
    };
  // Someone who is playing may have meant an offer that has just lapsed, or be repeating the accept that began it.
  if (
    proposal?.to === 'anyone' &&
    !named &&
    (await liveGamesOf(context.deps, context.person.userId, context.place)).length > 0
  )
    return { reason: 'challenge-unnamed' };
  // A command that was held up must not answer what was proposed since.
  const isSeen = proposal && (proposal.to === 'other' || (await wasOnScreen(context, proposal.subject)));
  return isSeen ? proposal.answer() : { reason: 'no-challenge' };
}

/** What a typed `accept` or `decline` answers: a challenge, or an offer in a game. */
import type { Dependencies } from '../dependencies.js';
import { accept, opponent, refuse } from '../rules/index.js';
import { wasShownBy, type Subject } from '../store/outbox.js';
import type { Challenge } from './challenge-row.js';
import { openChallengesIn } from './challenges.js';
import { liveGamesOf } from './find.js';
import { openOffers, sideOf, type Offer, type SeatedGame } from './game.js';
import type { Attempt } from './refusals.js';
import { cardOf, offerOf } from './screens.js';
import type { Action } from './shown.js';

export type Proposal =
  | { readonly kind: 'challenge'; readonly challenge: Challenge }
  | { readonly kind: 'offer'; readonly game: SeatedGame; readonly offer: Offer };

/** Who has to answer: the user, anyone, or someone else because the user made the proposal. */
type Addressed = Proposal & { readonly to: 'user' | 'anyone' | 'other' };

function subjectOfProposal(proposal: Proposal): Subject {
  return proposal.kind === 'challenge'
    ? cardOf(proposal.challenge)
    : offerOf(proposal.game, proposal.offer, opponent(proposal.offer.by));
}

function challengesFor(userId: string, challenges: readonly Challenge[]): Addressed[] {
  return challenges.flatMap((challenge): Addressed[] => {
    if (challenge.challenger.userId === userId) return [{ kind: 'challenge', challenge, to: 'other' }];
    if (challenge.opponentId === userId) return [{ kind: 'challenge', challenge, to: 'user' }];
    return challenge.opponentId === null ? [{ kind: 'challenge', challenge, to: 'anyone' }] : [];
  });
}

function offersFor(userId: string, games: readonly SeatedGame[]): Addressed[] {
  return games.flatMap((game) =>
    openOffers(game).map((offer): Addressed => ({
      kind: 'offer',
      game,
      offer,
      to: offer.by === sideOf(game, userId) ? 'other' : 'user',
    })),
  );
}

/** Whether a challenge or an offer in this channel or its threads waits for this very user's answer. */
export async function hasProposal(
  deps: Dependencies,
  { person: { userId }, channelId }: Action,
): Promise<boolean> {
  return [
    ...challengesFor(userId, await openChallengesIn(deps, { channelId })),
    ...offersFor(userId, await liveGamesOf(deps, userId, { channelId })),
  ].some(({ to }) => to === 'user');
}

/**
 * The proposal that is addressed to the user, in this channel or its threads. Failing that, accepting takes a
 * challenge that is open to all in the channel itself, and declining withdraws the user's own proposal. The other
 * player can be `named` to tell several apart.
 */
export async function proposalMeant(
  deps: Dependencies,
  { person: { userId }, channelId, sentAt }: Action,
  { accepts, named }: { accepts: boolean; named: string | undefined },
): Promise<Attempt<Proposal>> {
  const games = await liveGamesOf(deps, userId, { channelId });
  const challenges = (await openChallengesIn(deps, { channelId })).filter(
    ({ challenger, opponentId, place }) =>
      named
        ? named === challenger.userId || named === opponentId
        : opponentId !== null || place.channelId === channelId,
  );
  const proposals = [
    ...challengesFor(userId, challenges),
    ...offersFor(
      userId,
      games.filter((game) => !named || sideOf(game, named)),
    ),
  ];
  const addressed = proposals.filter(({ to }) => to === 'user');
  const meant =
    addressed.length > 0 ? addressed : proposals.filter(({ to }) => to === (accepts ? 'anyone' : 'other'));
  const [proposal, another] = meant;
  if (!proposal) return refuse({ reason: 'no-challenge' });
  if (another)
    return refuse({
      reason: meant.every(({ kind }) => kind === 'challenge') ? 'several-challenges' : 'several-offers',
    });
  // Someone who is playing may have meant an offer that has just lapsed, or be repeating the accept that began the game.
  if (proposal.to === 'anyone' && !named && games.length > 0) return refuse({ reason: 'challenge-unnamed' });
  // A command that was held up must not answer what was proposed since.
  const unseen = subjectOfProposal(proposal);
  return proposal.to === 'other' || (await wasShownBy(deps.db, unseen, sentAt))
    ? accept(proposal)
    : refuse({ reason: 'no-challenge', unseen });
}

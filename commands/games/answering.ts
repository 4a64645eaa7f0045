import {
  on,
  type Command,
  type Context,
  type ControlHandler,
  type Handled,
  type Option,
} from '../../src/discord/command.js';
import type { Control } from '../../src/discord/control.js';
import { changed, closeClicked } from '../../src/discord/reply.js';
import type { Challenge } from '../../src/games/challenge-row.js';
import { acceptChallenge, closeChallenge, openChallengeById } from '../../src/games/challenges.js';
import { proposalMeant } from '../../src/games/proposals.js';
import { cardOf } from '../../src/games/screens.js';
import { showIssued } from './challenge.js';
import { acceptControl, declineControl, withdrawControl } from './controls.js';
import { challengeView } from './messages/card.js';
import { replyToOffer } from './offers.js';
import { roomFor } from './threads.js';
import { actionOf } from './which-game.js';

/** Accepting and declining: a challenge by its buttons, and by command a challenge or an offer. The lobby lists both commands. */

const otherPlayerOption: Option = { name: 'user', type: 'user', description: 'option-challenger' };

type ChallengeHandler = (context: Context, challenge: Challenge) => Handled;

async function begin(context: Context, challenge: Challenge): Handled {
  const room = await roomFor(context, challenge.terms.thread, 'person');
  return showIssued(context, await acceptChallenge(context.deps, room, challenge, context.person));
}

async function close({ deps, place, person, t }: Context, challenge: Challenge): Handled {
  const closed = await closeChallenge(deps, challenge, person.userId);
  if (!closed.ok) return closed.refusal;
  const isHere = challenge.place.channelId === place.channelId;
  return changed(cardOf(challenge), isHere ? undefined : challengeView(closed.value, t));
}

/** Handles a control that names a challenge, for as long as that is open. */
function onChallenge(
  control: Control<never, { challenge: string }>,
  handler: ChallengeHandler,
): ControlHandler {
  return on(control, async (context, { challenge: id }) => {
    const challenge = await openChallengeById(context.deps, id);
    return challenge.ok
      ? handler(context, challenge.value)
      : [closeClicked(cardOf({ id })), challenge.refusal];
  });
}

function answerTyped(accepts: boolean, answerChallenge: ChallengeHandler): Command['run'] {
  return async (context, options) => {
    const named = options.getUser('user')?.id;
    const meant = await proposalMeant(context.deps, actionOf(context), { accepts, named });
    if (!meant.ok) return meant.refusal;
    const proposal = meant.value;
    return proposal.kind === 'challenge'
      ? answerChallenge(context, proposal.challenge)
      : replyToOffer(context, proposal.game, { number: proposal.offer.number, accepts });
  };
}

export const accept: Command = {
  path: 'mraha accept',
  options: [otherPlayerOption],
  run: answerTyped(true, begin),
  controls: [onChallenge(acceptControl, begin)],
};

export const decline: Command = {
  path: 'mraha decline',
  options: [otherPlayerOption],
  run: answerTyped(false, close),
  controls: [
    onChallenge(declineControl, close),
    onChallenge(withdrawControl, async (context, challenge) =>
      challenge.challenger.userId === context.person.userId
        ? close(context, challenge)
        : { reason: 'not-your-challenge' },
    ),
  ],
};

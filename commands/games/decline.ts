import type { Command, Context, Handled } from '../../src/discord/command.js';
import { isFromPrivateMessage } from '../../src/discord/inbound/answer.js';
import type { Challenge } from '../../src/games/challenge-row.js';
import { closeChallenge } from '../../src/games/challenges.js';
import { cardOf } from '../../src/games/subjects.js';
import { answerProposal, otherPlayerOption } from './answering.js';
import { onChallenge } from './challenges.js';
import { declineControl, withdrawControl } from './controls.js';

async function close(context: Context, challenge: Challenge): Handled {
  const { deps, outbox, answer, interaction, person } = context;
  const closed = await closeChallenge(deps, challenge, person.userId);
  if (!closed.ok) return closed.refusal;
  const isOnCard = interaction.isMessageComponent() && !isFromPrivateMessage(interaction);
  await outbox.answerWith(cardOf(challenge), isOnCard ? answer.update : answer.publicly);
}

export const decline: Command = {
  path: 'mraha decline',
  options: [otherPlayerOption],
  run: (context, options) => answerProposal(context, options, false, close),
  controls: [
    onChallenge(declineControl, close),
    onChallenge(withdrawControl, async (context, challenge) =>
      challenge.challenger.userId === context.person.userId
        ? close(context, challenge)
        : { reason: 'not-your-challenge' },
    ),
  ],
};

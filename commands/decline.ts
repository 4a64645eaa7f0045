import type { Command, Context, Handled } from '../src/discord/command.js';
import { declineControl, withdrawControl } from '../src/discord/controls/games.js';
import type { Challenge } from '../src/sessions/challenge-row.js';
import { closeChallenge } from '../src/sessions/challenges.js';
import { cardOf } from '../src/sessions/subjects.js';
import { answerProposal, otherPlayerOption } from './shared/answering.js';
import { cameFrom } from './shared/boards.js';
import { onChallenge } from './shared/challenges.js';

async function close(context: Context, challenge: Challenge): Handled {
  const { deps, outbox, answer, person } = context;
  const closed = await closeChallenge(deps, challenge, person.userId);
  if (!closed.ok) return closed.refusal;
  await outbox.answerWith(cardOf(challenge), (view, messageId) =>
    cameFrom(context, messageId ?? '0') ? answer.update(view) : answer.publicly(view),
  );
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

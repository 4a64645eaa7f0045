import { userMention } from 'discord.js';
import type { Command, Context, Handled } from '../src/discord/command.js';
import { closeChallenge, type Challenge } from '../src/sessions/challenges.js';
import { challengeControl, withMeantChallenge } from './shared/challenges.js';

async function close(
  { deps, courier, answer, interaction, person, t }: Context,
  challenge: Challenge,
): Handled {
  const closed = await closeChallenge(deps, challenge, person.userId);
  if (!closed.ok) return closed.refusal;
  const names = {
    challenger: userMention(challenge.challenger.userId),
    opponent: userMention(person.userId),
  };
  const letter = { t, lines: [t(`challenge-${closed.value}`, names)] };
  const clicked = interaction.isMessageComponent() ? interaction.message.id : undefined;
  await (clicked ? answer.update(letter) : answer.publicly(letter));
  if (challenge.messageId && challenge.messageId !== clicked)
    courier.tidy(challenge.place, challenge.messageId, letter);
}

export const decline: Command = {
  path: 'mraha decline',
  options: [{ name: 'user', type: 'user', description: 'option-challenger' }],

  run: (context, options) =>
    withMeantChallenge(
      context,
      options,
      ({ challenger }) => challenger.userId === context.person.userId,
      close,
    ),

  controls: {
    decline: challengeControl(close),
    withdraw: challengeControl(async (context, challenge) =>
      challenge.challenger.userId === context.person.userId
        ? close(context, challenge)
        : { reason: 'not-your-challenge' },
    ),
  },
};

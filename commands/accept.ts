import type { Command } from '../src/discord/command.js';
import { challengeControl, takeUp, withMeantChallenge } from './shared/challenges.js';

export const accept: Command = {
  path: 'mraha accept',
  options: [{ name: 'user', type: 'user', description: 'option-challenger' }],

  run: (context, options) =>
    withMeantChallenge(
      context,
      options,
      ({ opponentId, challenger }) => opponentId === null && challenger.userId !== context.person.userId,
      takeUp,
    ),

  controls: { accept: challengeControl(takeUp) },
};

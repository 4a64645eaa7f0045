import type { Command } from '../src/discord/command.js';
import { acceptControl } from '../src/discord/controls/games.js';
import { answerProposal, otherPlayerOption } from './shared/answering.js';
import { onChallenge, beginGame } from './shared/challenges.js';

export const accept: Command = {
  path: 'mraha accept',
  options: [otherPlayerOption],
  run: (context, options) => answerProposal(context, options, true, beginGame),
  controls: [onChallenge(acceptControl, beginGame)],
};

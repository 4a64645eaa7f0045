import type { Command } from '../../src/discord/command.js';
import { answerProposal, otherPlayerOption } from './answering.js';
import { beginGame, onChallenge } from './challenges.js';
import { acceptControl } from './controls.js';

export const accept: Command = {
  path: 'mraha accept',
  options: [otherPlayerOption],
  run: (context, options) => answerProposal(context, options, true, beginGame),
  controls: [onChallenge(acceptControl, beginGame)],
};

import type { Command } from '../src/discord/command.js';
import { inLiveGame } from './shared/games.js';
import { offer, offerControl } from './shared/offers.js';

export const draw: Command = {
  path: 'mraha draw',
  run: inLiveGame((context, session) => offer(context, session, 'draw')),
  controls: { draw: offerControl },
};

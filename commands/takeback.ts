import type { Command } from '../src/discord/command.js';
import { inLiveGame } from './shared/games.js';
import { offer, offerControl } from './shared/offers.js';

export const takeback: Command = {
  path: 'mraha takeback',
  run: inLiveGame((context, session) => offer(context, session, 'takeback')),
  controls: { takeback: offerControl },
};

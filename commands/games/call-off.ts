import type { Command } from '../../src/discord/command.js';
import { liveGamesOf } from '../../src/games/find.js';
import { callOff as callOffGame } from '../../src/games/play.js';
import { forManagers } from '../shared/managers.js';
import { linkToGame } from './messages/links.js';
import { showSaved } from './showing.js';

const GAMES_LINKED = 10;

export const callOff: Command = {
  path: 'mraha-admin call-off',
  options: [{ name: 'user', type: 'user', required: true, description: 'option-called-off-user' }],
  run: forManagers(async (context, options, guildId) => {
    const { deps, place } = context;
    const everywhere = await liveGamesOf(deps, options.getUser('user', true).id);
    const inServer = everywhere.filter((game) => game.place.guildId === guildId);
    const here = inServer.find((game) => game.place.channelId === place.channelId);
    const game = here ?? (inServer.length === 1 ? inServer[0] : undefined);
    if (!game) {
      const links = (
        await Promise.all(inServer.slice(0, GAMES_LINKED).map((each) => linkToGame(deps, each)))
      ).join(' ');
      return links ? { reason: 'admin-which-game', links } : { reason: 'admin-no-game' };
    }
    return showSaved(context, await callOffGame(deps, game, 'moderator'));
  }),
};

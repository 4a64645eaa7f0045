import type { Command } from '../../src/discord/command.js';
import { linkToGame } from '../../src/discord/views/words.js';
import { liveSessionsOf } from '../../src/sessions/find.js';
import { callOff as callOffSession } from '../../src/sessions/play.js';
import { showSaved } from '../shared/games.js';
import { forManagers } from './managers.js';

const GAMES_LINKED = 10;

export const callOff: Command = {
  path: 'mraha-admin call-off',
  options: [{ name: 'user', type: 'user', required: true, description: 'option-called-off-user' }],
  run: forManagers(async (context, options, guildId) => {
    const { deps, answer, place, t } = context;
    const everywhere = await liveSessionsOf(deps, options.getUser('user', true).id);
    const inServer = everywhere.filter((session) => session.place.guildId === guildId);
    const here = inServer.find((session) => session.place.channelId === place.channelId);
    const session = here ?? (inServer.length === 1 ? inServer[0] : undefined);
    if (!session) {
      const links = inServer.slice(0, GAMES_LINKED).map(linkToGame).join(' ');
      return links ? { reason: 'admin-which-game', links } : { reason: 'admin-no-game' };
    }
    const calledOff = await callOffSession(deps, session, 'moderator');
    if (calledOff.ok && !here)
      await answer.privately({ lines: [t('admin-called-off', { link: linkToGame(session) })] });
    return showSaved(context, calledOff);
  }),
};

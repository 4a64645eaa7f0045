import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { gameById, liveGamesOf } from '../../src/games/find.js';
import type { SeatedGame } from '../../src/games/game.js';
import { callOff as callOffGame } from '../../src/games/play.js';
import { forManagers } from '../shared/managers.js';
import { callOffControl } from './controls.js';
import { showSaved } from './showing.js';

async function callOffNow(context: Context, game: SeatedGame): Handled {
  return showSaved(context, await callOffGame(context.deps, game, 'moderator'));
}

export const callOff: Command = {
  path: 'mraha-admin call-off',
  options: [{ name: 'user', type: 'user', required: true, description: 'option-called-off-user' }],
  run: forManagers(async (context, options, guildId) => {
    const everywhere = await liveGamesOf(context.deps, options.getUser('user', true).id);
    const games = everywhere.filter((game) => game.place.guildId === guildId);
    if (games.length < 2) return games[0] ? callOffNow(context, games[0]) : { reason: 'admin-no-game' };
    return {
      reason: 'admin-which-game',
      games: games.map((game) => ({ game, target: callOffControl({ game: game.id }) })),
    };
  }),
  controls: [
    on(
      callOffControl,
      forManagers(async (context, args: { game: string }) => {
        const game = await gameById(context.deps, args.game, context.place);
        return game.ok ? callOffNow(context, game.value) : game.refusal;
      }),
    ),
  ],
};

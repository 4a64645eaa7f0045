/** The controls that only a game across servers has. */
import { on } from '../../src/discord/command.js';
import { privately } from '../../src/discord/reply.js';
import { gameById } from '../../src/games/find.js';
import { sideOf } from '../../src/games/game.js';
import { takeUp } from '../../src/games/moving.js';
import { isAcrossServers } from '../../src/games/venues.js';
import { venueAt } from '../../src/lobby/change.js';
import { addNote } from '../../src/lobby/notes.js';
import { askForRematch, checkPlace } from '../../src/lobby/searches.js';
import { opponent } from '../../src/rules/index.js';
import { seatName } from '../games/messages/names.js';
import { showSaved } from '../games/showing.js';
import { onGame } from '../games/which-game.js';
import { blockControl, lobbyRematchControl, takeUpControl } from './controls.js';
import { seekerOf, showSearch } from './find.js';

export const rematchStranger = onGame(lobbyRematchControl, async (context, game) =>
  showSearch(context, await askForRematch(context.deps, await seekerOf(context), game)),
);

/** The opponent is told nothing. */
export const blockStranger = onGame(blockControl, async ({ deps, person, t }, game) => {
  const side = sideOf(game, person.userId);
  if (!side) return { reason: 'not-a-player' };
  const rival = game.seats[opponent(side)];
  if (rival.kind === 'person') await addNote(deps, person.userId, 'block', rival.userId);
  return privately({ lines: [t('lobby-blocked', { opponent: seatName(rival, t) })] });
});

export const takeUpHere = on(takeUpControl, async (context, args) => {
  const { deps, person } = context;
  const game = await gameById(deps, args.game);
  if (!game.ok || !isAcrossServers(game.value)) return { reason: 'game-gone' };
  const seeker = await seekerOf(context);
  const venue = await venueAt(
    deps,
    seeker.place,
    { threads: seeker.threads, user_id: seeker.userId },
    args.game,
  );
  return (
    (await checkPlace(deps, seeker, game.value.pace)) ??
    showSaved(context, await takeUp(deps, game.value, person, venue))
  );
});

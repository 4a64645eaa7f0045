import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { fetchName } from '../../src/discord/inbound/asker.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { lastFinishedGame } from '../../src/games/find.js';
import type { Seat, SeatedGame } from '../../src/games/game.js';
import { recordOf } from '../../src/games/record.js';
import { writeRecord } from '../../src/rules/index.js';
import { sendRecord } from '../shared/record-file.js';
import { exportControl } from './controls.js';
import { seatName } from './messages/names.js';
import { inLiveGame, inNamedGame } from './which-game.js';

/** A game from 1.0.0 may hold no name, so Discord is asked; the id will do if it cannot say. */
async function nameOf(context: Context, seat: Seat): Promise<string> {
  if (seat.kind !== 'person') return seatName(seat, context.t);
  return seat.name ?? (await fetchName(context, seat.userId)) ?? seat.userId;
}

async function sendGame(context: Context, game: SeatedGame): Handled {
  const [south, north] = await Promise.all([
    nameOf(context, game.seats.south),
    nameOf(context, game.seats.north),
  ]);
  const record = recordOf(game, { south, north });
  return sendRecord(context, {
    text: writeRecord(record),
    name: `${record.tags.Date}-${game.id}`,
    turns: game.history.turns.length,
  });
}

export const exportGame: Command = {
  path: 'mraha export',
  run: costly(
    inLiveGame(sendGame, ({ id }) => exportControl({ game: id }), {
      otherwise: ({ deps, place, person }) => lastFinishedGame(deps, place, person.userId),
    }),
  ),
  controls: [on(exportControl, costly(inNamedGame(sendGame)))],
};

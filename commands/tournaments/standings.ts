import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { pageRows } from '../shared/pages.js';
import { standingsControl } from './controls.js';
import { cardView } from './card.js';
import { standingsView } from './messages/standings.js';
import { tournamentCommand, tournamentControl } from './handlers.js';

async function showStandings(
  { deps, answer, person, canAttach, t }: Context,
  tournament: Tournament,
  page?: number,
): Handled {
  if (tournament.startedAt === null)
    return void (await answer.privately(await cardView(deps, tournament, t)));
  const view = await standingsView(deps, tournament, { userId: person.userId, canAttach, t }, page);
  const rows = pageRows((turned) => standingsControl({ tournament: tournament.id, page: turned }), view, t);
  await answer.inPrivate({ ...view, rows });
}

export const tournamentStandings: Command = {
  path: 'mraha tournament standings',
  run: costly(tournamentCommand((context, tournament) => showStandings(context, tournament))),
  controls: [
    on(
      standingsControl,
      costly(tournamentControl((context, tournament, { page }) => showStandings(context, tournament, page))),
    ),
  ],
};

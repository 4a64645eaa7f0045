import type { Dependencies } from '../../../src/dependencies.js';
import type { Drawer, News } from '../../../src/discord/outbound/news.js';
import { translator, type Translate } from '../../../src/language/translate.js';
import { findTournament } from '../../../src/tournaments/find.js';
import { readIncidentId } from '../../../src/tournaments/subjects.js';
import type { Tournament } from '../../../src/tournaments/tournament.js';
import { closingView, incidentView } from '../announcements.js';
import { cardView } from '../card.js';

/** A tournament speaks the language in which it was created. */
async function drawn(
  deps: Dependencies,
  id: string,
  draw: (tournament: Tournament, t: Translate) => Promise<News> | News,
): Promise<News | undefined> {
  const found = await findTournament(deps, id);
  return found.ok ? draw(found.value, translator(found.value.language)) : undefined;
}

export const drawTournament: Drawer = (deps, id) =>
  drawn(deps, id, async (tournament, t) => ({ view: await cardView(deps, tournament, t), method: 'edit' }));

/** Its row is kept, since a result can still be corrected. */
export const drawPodium: Drawer = (deps, id) =>
  drawn(deps, id, async (tournament, t) => ({ view: await closingView(tournament, t), method: 'edit' }));

export const drawIncident: Drawer = (deps, id) => {
  const { tournamentId, index } = readIncidentId(id);
  return drawn(deps, tournamentId, (tournament, t) => ({
    view: incidentView(tournament, tournament.incidents[index]!, t),
    method: 'edit',
    isFinal: true,
  }));
};

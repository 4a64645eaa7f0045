import type { Dependencies } from '../../../dependencies.js';
import { translator, type Translate } from '../../../language/translate.js';
import { findTournament } from '../../../tournaments/find.js';
import { readIncidentId } from '../../../tournaments/subjects.js';
import type { Tournament } from '../../../tournaments/tournament.js';
import { closingView, incidentView } from '../../views/tournament/announcements.js';
import { cardView } from '../../views/tournament/card.js';
import type { Drawer, News } from '../news.js';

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

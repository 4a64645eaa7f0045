import type { Dependencies } from '../../../dependencies.js';
import { DEFAULT_LANGUAGE, translator } from '../../../language/translate.js';
import { defaultsOf } from '../../../sessions/preferences.js';
import type { OutboxRow, SubjectKind } from '../../../store/schema.js';
import type { Drawer, News } from '../news.js';
import { drawBoard } from './board.js';
import { drawCard } from './card.js';
import { drawOffer } from './offer.js';
import { drawPuzzle } from './puzzle.js';
import { drawIncident, drawPodium, drawTournament } from './tournament.js';

const DRAWERS: Record<SubjectKind, Drawer> = {
  board: drawBoard,
  card: drawCard,
  offer: drawOffer,
  puzzle: drawPuzzle,
  tournament: drawTournament,
  incident: drawIncident,
  podium: drawPodium,
};

/** A subject that has been erased, or has expired, still has its message closed. */
export async function newsOf(deps: Dependencies, row: OutboxRow): Promise<News> {
  const news = await DRAWERS[row.kind](deps, row.subject_id);
  if (news) return news;
  const t = translator((await defaultsOf(deps, row.guild_id)).language ?? DEFAULT_LANGUAGE);
  return { view: { t, lines: [t('no-longer-stored')] }, method: 'edit-only', isFinal: true };
}

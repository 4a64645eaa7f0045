import type { Dependencies } from '../src/dependencies.js';
import type { Drawer, News } from '../src/discord/outbound/news.js';
import { DEFAULT_LANGUAGE, translator } from '../src/language/translate.js';
import { defaultsOf } from '../src/servers/defaults.js';
import type { OutboxRow, SubjectKind } from '../src/store/schema.js';
import { drawBoard } from './games/messages/board-news.js';
import { drawCard } from './games/messages/card-news.js';
import { drawOffer } from './games/messages/offer-news.js';
import { drawPuzzle } from './puzzles/daily-news.js';
import { drawIncident, drawPodium, drawTournament } from './tournaments/messages/news.js';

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

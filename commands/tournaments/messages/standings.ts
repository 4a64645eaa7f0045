/** The standings as one person sees them. */
import type { Dependencies } from '../../../src/dependencies.js';
import type { MessageView } from '../../../src/discord/message.js';
import type { Translate } from '../../../src/language/translate.js';
import { isSeed } from '../../../src/tournaments/match.js';
import {
  isStillIn,
  matchesLeftFor,
  progressOf,
  type Progress,
} from '../../../src/tournaments/progress.js';
import { seedOf, type Seed, type Tournament } from '../../../src/tournaments/tournament.js';
import { closingLine } from '../announcements.js';
import { footLines } from '../card.js';
import { linkToMatch } from './live-games.js';
import { pictureOf, textOf } from './picture.js';
import { currentPage, pagesOf } from '../pages.js';
import { playerName, stageName, titleLine } from '../words.js';

export interface Reader {
  readonly userId: string;
  readonly canAttach: boolean;
  readonly t: Translate;
}

/** Their matches under way, or else the next. */
async function ownLines(
  deps: Dependencies,
  tournament: Tournament,
  progress: Progress,
  player: Seed,
  t: Translate,
): Promise<string[]> {
  if (!isStillIn(tournament, progress, player)) return [t('tournament-next-none')];
  const left = matchesLeftFor(progress, player);
  if (left.length === 0) return [t('tournament-next-if-through')];
  const underWay = left.filter(({ begun }) => begun);
  const lines = (underWay.length > 0 ? underWay : left.slice(0, 1)).map(async (match) => {
    const stage = stageName(match.stage, t);
    const rival = match.players.filter(isSeed).find((seed) => seed !== player);
    if (rival === undefined) return t('tournament-next-unknown', { stage });
    const facts = {
      stage,
      opponent: playerName(tournament, rival, t),
      link: await linkToMatch(deps, tournament, match),
    };
    return t(facts.link ? 'tournament-next-live' : 'tournament-next', facts);
  });
  return Promise.all(lines);
}

/** For a tournament that has started. With no `asked` page, the one where the reader is playing. */
export async function standingsView(
  deps: Dependencies,
  tournament: Tournament,
  { userId, canAttach, t }: Reader,
  asked: number | undefined,
): Promise<MessageView & { page: number; hasMore: boolean }> {
  const progress = progressOf(tournament);
  const pages = pagesOf(tournament, progress, t);
  const player = seedOf(tournament, userId);
  const own = pages.findIndex(
    ({ players, finished }) => !finished && players.some((each) => each === player),
  );
  const page = asked !== undefined && asked in pages ? asked : own < 0 ? currentPage(pages) : own;
  const { sheet } = pages[page]!;
  const isPlaying = tournament.phase === 'playing';
  return {
    lines: [
      titleLine(tournament, t),
      !isPlaying && closingLine(tournament, t),
      ...(isPlaying && player !== undefined ? await ownLines(deps, tournament, progress, player, t) : []),
      !canAttach && textOf(sheet, t),
      ...footLines(tournament, progress, { page, pages: pages.length }, t),
    ],
    files: canAttach ? [await pictureOf(sheet, t)] : [],
    page,
    hasMore: page + 1 < pages.length,
  };
}

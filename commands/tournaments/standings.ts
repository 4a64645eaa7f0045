/** The standings as one person sees them, and their export. */
import type { Dependencies } from '../../src/dependencies.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate, privately, slowly } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { inFiles, standingsCsv, tournamentRecords } from '../../src/tournaments/export.js';
import { isSeed } from '../../src/tournaments/match.js';
import { isStillIn, matchesLeftFor, progressOf, type Progress } from '../../src/tournaments/progress.js';
import { seedOf, type Seed, type Tournament } from '../../src/tournaments/tournament.js';
import { pageRows } from '../shared/pages.js';
import { closingLine } from './announcements.js';
import { cardView, footLines, linkToMatch } from './card.js';
import { standingsControl } from './controls.js';
import { tournamentCommand, tournamentControl } from './handlers.js';
import { currentPage, pagesOf } from './pages.js';
import { pictureOf, textOf } from './pictures/index.js';
import { playerName, stageName, titleLine } from './words.js';

/** A player's matches under way, or else the next. */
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

/** With no `asked` page, shows the page where the reader is playing. */
async function showStandings(
  { deps, person, canAttach, t }: Context,
  tournament: Tournament,
  asked?: number,
): Handled {
  if (tournament.startedAt === null) return privately(await cardView(deps, tournament, t));
  const progress = progressOf(tournament);
  const pages = pagesOf(tournament, progress, t);
  const player = seedOf(tournament, person.userId);
  const own = pages.findIndex(
    ({ players, finished }) => !finished && players.some((each) => each === player),
  );
  const page = asked !== undefined && asked in pages ? asked : own < 0 ? currentPage(pages) : own;
  const { sheet } = pages[page]!;
  const isPlaying = tournament.phase === 'playing';
  return inPrivate({
    lines: [
      titleLine(tournament, t),
      !isPlaying && closingLine(tournament, t),
      ...(isPlaying && player !== undefined ? await ownLines(deps, tournament, progress, player, t) : []),
      !canAttach && textOf(sheet, t),
      ...footLines(tournament, progress, { page, pages: pages.length }, t),
    ],
    files: canAttach ? [await pictureOf(sheet, t)] : [],
    rows: pageRows(
      (turned) => standingsControl({ tournament: tournament.id, page: turned }),
      { page, hasMore: page + 1 < pages.length },
      t,
    ),
  });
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

export const exportTournament: Command = {
  path: 'mraha tournament export',
  run: costly(
    tournamentCommand(({ deps, t }, tournament) => {
      if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
      return slowly(async () => {
        const anonymous = t('tournament-anonymous');
        const records = await tournamentRecords(deps, tournament, {
          anonymous,
          stageName: (stage) => stageName(stage, t),
        });
        const name = `mraha-tournament-${tournament.id}`;
        const games = inFiles(records).map((text, index) => ({
          name: `${name}${index > 0 ? `-${index + 1}` : ''}.txt`,
          data: Buffer.from(text),
        }));
        const standings = { name: `${name}.csv`, data: Buffer.from(standingsCsv(tournament, anonymous)) };
        return privately({
          lines: [t('tournament-exported', { games: records.length })],
          files: [...games, standings],
        });
      });
    }),
  ),
};

/** The standings and the matches, as one person sees them. */
import { chunks } from '../../src/chunks.js';
import type { Dependencies } from '../../src/dependencies.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate, privately, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { listMatches } from '../../src/tournaments/export.js';
import { isSeed } from '../../src/tournaments/match.js';
import { isStillIn, matchesLeftFor, progressOf, type Progress } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import { seedOf, sitsOut, type Seed, type Tournament } from '../../src/tournaments/tournament.js';
import { closingLines } from './announcements.js';
import { cardView, footLines, heldUpLine, linkToMatch } from './card.js';
import {
  exportTournamentControl,
  matchesControl,
  panelControl,
  sharePodiumControl,
  standingsControl,
} from './controls.js';
import { onTournament, pagedRow, tournamentCommand, tournamentControl } from './handlers.js';
import { currentPage, pagesOf, podiumSheet } from './pages.js';
import { pictureOf, sheetInWords, textOf } from './pictures/index.js';
import { podiumPortrait } from './pictures/podium.js';
import { dayInWords, matchPlace, matchText, playerName, roundName, titleLine } from './words.js';

/** As many lines of the longest names as one message holds. */
const MATCHES_A_PAGE = 16;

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
  if (left.length === 0) {
    const round = tournament.round + 1;
    if (progress.roundsToPair === 0) return [t('tournament-next-if-through')];
    return [
      t(sitsOut(tournament, player, round) ? 'tournament-next-resting' : 'tournament-next-round', { round }),
    ];
  }
  const underWay = left.filter(({ begun }) => begun);
  const lines = (underWay.length > 0 ? underWay : left.slice(0, 1)).map(async (match) => {
    const stage = matchPlace(tournament, progress, match, t);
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
  if (tournament.startedAt === null) return inPrivate(await cardView(deps, tournament, t));
  const progress = progressOf(tournament);
  const pages = pagesOf(tournament, progress, t);
  const player = seedOf(tournament, person.userId);
  const own = pages.findIndex(
    ({ players, finished }) => !finished && players.some((each) => each === player),
  );
  const page = asked !== undefined && asked in pages ? asked : own < 0 ? currentPage(pages) : own;
  const { sheet } = pages[page]!;
  const about = { tournament: tournament.id };
  const inPlay = async (): Promise<(string | false)[]> => [
    ...(player === undefined ? [] : await ownLines(deps, tournament, progress, player, t)),
    await heldUpLine(deps, tournament, progress, t),
  ];
  return inPrivate({
    lines: [
      titleLine(tournament, t),
      ...(tournament.phase === 'playing' ? await inPlay() : closingLines(tournament, t)),
      !canAttach && textOf(sheet, t),
      ...footLines(tournament, progress, { page, pages: pages.length }, t),
    ],
    files: canAttach ? [await pictureOf(sheet, t)] : [],
    rows: pagedRow(
      { page, pages: pages.length, targetOf: (to) => standingsControl({ ...about, page: to }) },
      t,
      button(t('button-tournament-matches'), matchesControl(about)),
      button(t('button-tournament-export'), exportTournamentControl(about)),
      button(t('button-tournament-options'), panelControl(about)),
    ),
  });
}

function showMatches({ t }: Context, tournament: Tournament, asked = 0): Reply {
  if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
  const progress = progressOf(tournament);
  const pages = chunks(listMatches(progress), MATCHES_A_PAGE);
  const page = asked in pages ? asked : 0;
  const lines = (pages[page] ?? []).flatMap(({ match, table, south }, index, shown) => [
    match.round !== shown[index - 1]?.match.round && `**${roundName(tournament, progress, match.round, t)}**`,
    table === null
      ? t('tournament-byes', { stage: match.stage.kind, players: playerName(tournament, south, t) })
      : t('tournament-table', { table, match: matchText(tournament, match, t) }),
  ]);
  const about = { tournament: tournament.id };
  return inPrivate({
    lines: [titleLine(tournament, t), ...lines],
    rows: pagedRow(
      { page, pages: pages.length, targetOf: (to) => matchesControl({ ...about, page: to }) },
      t,
      button(t('button-tournament-standings'), standingsControl(about)),
    ),
  });
}

async function sharePodium({ deps, t }: Context, tournament: Tournament): Handled {
  if (podiumOf(tournament).length === 0) return { reason: 'tournament-no-podium' };
  const { timeZone } = await defaultsOf(deps, tournament.place.guildId);
  const podium = { ...podiumSheet(tournament, t), footer: dayInWords(tournament.startedAt!, timeZone, t) };
  const description = [podium.title, podium.footer, ...sheetInWords(podium, t)].join('\n');
  return privately({
    lines: [t('tournament-share')],
    files: [{ name: 'mraha-podium.png', data: await podiumPortrait(podium), description }],
  });
}

export const tournamentStandings: Command = {
  path: 'mraha tournament standings',
  run: costly(tournamentCommand('standings', (context, tournament) => showStandings(context, tournament))),
  controls: [
    on(
      standingsControl,
      costly(tournamentControl((context, tournament, { page }) => showStandings(context, tournament, page))),
    ),
    onTournament(matchesControl, (context, tournament, { page }) => showMatches(context, tournament, page)),
    on(sharePodiumControl, costly(tournamentControl(sharePodium))),
  ],
};

/** A season's table, its closing, and the archive of those before it. */
import { chunks } from '../../src/chunks.js';
import type { Dependencies } from '../../src/dependencies.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { canSee } from '../../src/discord/inbound/place.js';
import type { WordedView } from '../../src/discord/message.js';
import { inPrivate } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { scopeOf } from '../../src/store/place.js';
import { officialOf } from '../../src/tournaments/actor.js';
import { tournamentById } from '../../src/tournaments/queries.js';
import {
  BEST_EVENINGS,
  championsOf,
  closeSeason,
  seasonsIn,
  seasonWith,
  type Season,
  type SeasonEntry,
  type SeasonRow,
} from '../../src/tournaments/season.js';
import type { History, Tournament } from '../../src/tournaments/tournament.js';
import { writePoints } from '../../src/tournaments/typing/score.js';
import { closeSeasonControl, seasonControl, seasonsControl } from './controls.js';
import { actorOf, confirmation, onTournament, pagedMenu, pagedRow } from './handlers.js';
import { headingOf, pictureName } from './pages.js';
import { pictureOf, textOf, type Sheet } from './pictures/index.js';
import type { TableLine } from './pictures/tables.js';
import { asManyAsFit, dayInWords, nameOf, playerName } from './words.js';

/** Each line has the sum that makes its total under it, so fewer fit than in a tournament's table. */
const LINES_A_PAGE = 12;

function playersOf({ table }: Season): Pick<History, 'entrants'> {
  return { entrants: table.map(({ entrant }) => entrant) };
}

/** The evenings that count, in the order in which they were played. */
function sumOf({ scores }: SeasonRow): string {
  const played = [...scores.filter((score) => score !== null).entries()];
  const best = played.sort((one, other) => other[1] - one[1]).slice(0, BEST_EVENINGS);
  return best
    .sort((one, other) => one[0] - other[0])
    .map(([, score]) => writePoints(score))
    .join(' + ');
}

function spanOf(from: number, to: number, zone: string, t: Translate): string {
  return [...new Set([from, to].map((at) => dayInWords(at, zone, t)))].join(' – ');
}

async function seasonSheets(deps: Dependencies, season: Season, t: Translate): Promise<Sheet[]> {
  const { evenings, table } = season;
  const last = evenings.at(-1)!;
  const { timeZone } = await defaultsOf(deps, last.place.guildId);
  const champions = championsOf(season);
  const lines = table.map((row, index): TableLine => ({
    rank: row.rank,
    name: pictureName(playersOf(season), index, t),
    figures: [row.scores.filter((score) => score !== null).length, row.wins].map(String),
    points: writePoints(row.points),
    detail: sumOf(row),
    status: champions.includes(row) ? 'leading' : null,
    tieBreaks: [],
  }));
  const columns = [t('season-column-played'), t('season-column-won')];
  return chunks(lines, LINES_A_PAGE).map((part) => ({
    title: headingOf(last, t).title,
    subtitle: spanOf(evenings[0]!.startedAt!, last.startedAt!, timeZone, t),
    tables: [{ name: t('button-season'), columns, lines: part }],
  }));
}

function seasonLines(season: Season, t: Translate): (string | false)[] {
  const champions = championsOf(season).map((row) =>
    playerName(playersOf(season), season.table.indexOf(row), t),
  );
  return [
    t('season-title', { name: nameOf(season.evenings.at(-1)!) }),
    season.isClosed &&
      t('season-champions', { count: champions.length, players: asManyAsFit(champions, 500, t).join(', ') }),
    `-# ${t('season-rule', { count: season.evenings.length, best: BEST_EVENINGS })}`,
  ];
}

/** The public word that a season is closed. */
export async function closedSeasonView(
  deps: Dependencies,
  last: Tournament,
  t: Translate,
): Promise<WordedView | undefined> {
  const season = await seasonWith(deps.db, last);
  if (!season) return undefined;
  const [sheet] = await seasonSheets(deps, season, t);
  return {
    t,
    lines: seasonLines(season, t),
    files: [await pictureOf(sheet!, t)],
    rows: buttonRows([button(t('button-season'), seasonControl({ tournament: last.id }))]),
  };
}

async function seasonsInSight({ deps, place, interaction }: Context): Promise<SeasonEntry[]> {
  return (await seasonsIn(deps.db, scopeOf(place))).filter((season) => canSee(interaction, season.place));
}

async function showSeason(context: Context, eveningId?: string, asked = 0): Handled {
  const { deps, place, canAttach, t } = context;
  if (place.guildId === null) return { reason: 'servers-only' };
  const seasons = await seasonsInSight(context);
  const here = seasons.find((each) => [place.channelId, place.parentId].includes(each.place.channelId));
  const evening = await tournamentById(deps.db, eveningId ?? (here ?? seasons[0])?.id ?? '');
  const season = evening?.place.guildId === place.guildId ? await seasonWith(deps.db, evening) : undefined;
  if (!season) return { reason: 'season-none' };
  const sheets = await seasonSheets(deps, season, t);
  const page = asked in sheets ? asked : 0;
  const last = season.evenings.at(-1)!;
  const about = { tournament: last.id };
  return inPrivate({
    lines: [...seasonLines(season, t), !canAttach && textOf(sheets[page]!, t)],
    files: canAttach ? [await pictureOf(sheets[page]!, t)] : [],
    rows: pagedRow(
      { page, pages: sheets.length, targetOf: (to) => seasonControl({ ...about, page: to }) },
      t,
      seasons.length > 1 && button(t('button-season-archive'), seasonsControl({})),
      !season.isClosed &&
        officialOf(last, actorOf(context)) !== undefined &&
        button(t('button-season-close'), closeSeasonControl(about)),
    ),
  });
}

async function showArchive(context: Context, page?: number): Handled {
  const { deps, place, t } = context;
  const { timeZone } = await defaultsOf(deps, place.guildId);
  const items = (await seasonsInSight(context)).map(({ id, name, from, to }) => ({
    label: spanOf(from, to, timeZone, t),
    description: name,
    target: seasonControl({ tournament: id }),
  }));
  const paging = { page, targetOf: (to: number) => seasonsControl({ page: to }) };
  return inPrivate({
    lines: [t('season-which')],
    rows: pagedMenu(t('button-season-archive'), items, paging, t),
  });
}

async function close(context: Context, last: Tournament, isSure: boolean): Handled {
  const { deps, t } = context;
  const target = closeSeasonControl({ tournament: last.id, sure: 1 });
  if (!isSure)
    return confirmation(
      t,
      [t('season-close-confirm', { name: nameOf(last) })],
      button(t('button-season-close'), target, 'danger'),
    );
  const closed = await closeSeason(deps, last, actorOf(context));
  return closed.ok ? inPrivate({ lines: [t('tournament-done')] }) : closed.refusal;
}

export const seasonCommand: Command = {
  path: 'mraha tournament season',
  run: costly((context) => showSeason(context)),
  controls: [
    on(
      seasonControl,
      costly((context, { tournament, page }) => showSeason(context, tournament, page)),
    ),
    on(seasonsControl, (context, { page }) => showArchive(context, page)),
    onTournament(closeSeasonControl, (context, last, { sure }) => close(context, last, sure === 1)),
  ],
};

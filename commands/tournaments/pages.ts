import { chunks } from '../../src/chunks.js';
import type { Translate } from '../../src/language/translate.js';
import { drawable, drawnName } from '../../src/render/names.js';
import type { Pool } from '../../src/tournaments/formats/format.js';
import { isOver, isSeed, liveGameOf, type Match } from '../../src/tournaments/match.js';
import type { Progress } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import type { History, Seed } from '../../src/tournaments/tournament.js';
import { writePoints, writeScore } from '../../src/tournaments/typing/score.js';
import { stageName } from '../games/messages/match-lines.js';
import type { BracketMatch } from './pictures/bracket.js';
import type { Sheet } from './pictures/index.js';
import type { Podium } from './pictures/podium.js';
import type { RoundSheet } from './pictures/round.js';
import type { Heading } from './pictures/sheet.js';
import type { Table, TableLine } from './pictures/tables.js';
import { formatAndLength, isForfeit, plainName } from './words.js';

// As much as can be read on a phone.
const POOLS_A_PAGE = 2;
const LINES_A_PAGE = 16;
const ROUNDS_A_PAGE = 3;
const MATCHES_A_PAGE = 8;

/** One picture's worth of the standings. */
export interface Page {
  readonly sheet: Sheet;
  readonly players: readonly Seed[];
  readonly finished: boolean;
}

/** The name where the font can draw it. Failing that, a member has a username, and a guest loses their accents. */
export function pictureName(history: Pick<History, 'entrants'>, player: Seed, t: Translate): string {
  const name = plainName(history, player, t);
  const username = history.entrants[player]!.person?.username ?? name.normalize('NFD').replace(/\p{M}/gu, '');
  return drawnName({ name, username }, `${t('seat-unnamed')} ${player + 1}`);
}

export function headingOf({ terms }: History, t: Translate): Heading {
  return { title: drawable(terms.name) ?? t('tournament-default-name'), subtitle: formatAndLength(terms, t) };
}

function tableToDraw(history: History, pool: Pool, t: Translate): Table {
  const hasBuchholz = pool.tieBreaks.includes('buchholz');
  const lines = pool.table.map((row, place): TableLine => {
    const { player, won, drawn, lost, difference, points, decidedBy } = row;
    const hasPlayed = won + drawn + lost > 0;
    const leading = hasPlayed && place < Math.max(1, pool.qualifiers) ? 'leading' : null;
    const signed = difference < 0 ? `−${-difference}` : `${difference > 0 ? '+' : ''}${difference}`;
    return {
      rank: place + 1,
      name: pictureName(history, player, t),
      figures: [...[won, drawn, lost].map(String), hasBuchholz ? writePoints(row.buchholz) : signed],
      points: writePoints(points),
      status: row.hasLeft ? 'withdrawn' : leading,
      tieBreaks: hasPlayed ? decidedBy.map((key) => t(`tournament-tie-${key}`)) : [],
    };
  });
  const columns = ['won', 'drawn', 'lost', hasBuchholz ? 'buchholz' : 'difference'];
  return {
    name:
      pool.qualifiers > 0
        ? t('tournament-pool', { letter: pool.id })
        : t(`tournament-format-${history.terms.format}`),
    columns: columns.map((column) => t(`tournament-column-${column}`)),
    lines,
  };
}

/** Pools share a page, and a long league table runs over several. */
function tablePages(history: History, { pools }: Progress, t: Translate): Page[] {
  return chunks(pools, POOLS_A_PAGE).flatMap((shown) => {
    const tables = shown.map((pool) => tableToDraw(history, pool, t));
    const count = Math.max(1, Math.ceil(shown[0]!.table.length / LINES_A_PAGE));
    return Array.from({ length: count }, (_, page) => {
      const part = <Item>(items: readonly Item[]): Item[] => chunks(items, LINES_A_PAGE)[page] ?? [];
      return {
        sheet: {
          ...headingOf(history, t),
          tables: tables.map((table) => ({ ...table, lines: part(table.lines) })),
        },
        players: shown.flatMap(({ table }) => part(table).map(({ player }) => player)),
        finished: shown.every(({ finished }) => finished),
      };
    });
  });
}

function bracketMatch(history: History, match: Match, t: Translate): BracketMatch {
  const { players, score, result, begun } = match;
  const lines = players.map((slot, index) => {
    if (slot === 'unknown') return { name: '', score: '', status: null };
    if (slot === 'nobody') return { name: t('tournament-bye'), score: '', status: 'out' as const };
    const won = result?.winner === slot;

    const points = begun ? writePoints(score[index]!) : '';
    return {
      name: pictureName(history, slot, t),
      score: isForfeit(match) ? (won ? '' : t('tournament-forfeit-mark')) : points,
      status: result && (won ? ('won' as const) : ('out' as const)),
    };
  });
  return { lines, live: liveGameOf(match) !== undefined };
}

/** The last three rounds make one page. Before it, each sixteen lines of the first round have theirs. */
function bracketPages(history: History, { bracket: rounds }: Progress, t: Translate): Page[] {
  const early = rounds.length > ROUNDS_A_PAGE ? chunks(rounds[0]!, MATCHES_A_PAGE) : [];
  const sections = early.map((_, section) =>
    rounds.slice(0, ROUNDS_A_PAGE).map((round, depth) => chunks(round, MATCHES_A_PAGE >> depth)[section]!),
  );
  return [...sections, ...(rounds.length > 0 ? [rounds.slice(-ROUNDS_A_PAGE)] : [])].map((shown, page) => {
    const endsInFinal = page === sections.length;
    const columns = shown.map((round) => ({
      name: stageName(round[0]!.stage, t),
      matches: round.map((match) => bracketMatch(history, match, t)),
    }));
    const own = (endsInFinal ? shown : shown.slice(0, rounds.length - ROUNDS_A_PAGE)).flat();
    return {
      sheet: { ...headingOf(history, t), rounds: columns, endsInFinal },
      players: own.flatMap(({ players }) => players.filter(isSeed)),
      finished: own.every(isOver),
    };
  });
}

/** The tables, then the bracket. */
export function pagesOf(history: History, progress: Progress, t: Translate): Page[] {
  return [...tablePages(history, progress, t), ...bracketPages(history, progress, t)];
}

/** The first page with something left to play, or else the one that shows who won. */
export function currentPage(pages: readonly Page[]): number {
  const unfinished = pages.findIndex(({ finished }) => !finished);
  if (unfinished >= 0) return unfinished;
  return Math.max(
    0,
    pages.findLastIndex(({ sheet }) => 'rounds' in sheet),
  );
}

export function podiumSheet(history: History, t: Translate): Podium {
  const medals = podiumOf(history).map(({ player, rank }) => ({
    rank,
    name: pictureName(history, player, t),
  }));
  return { ...headingOf(history, t), medals };
}

/** `first` is the number of the first of these tables. */
export function roundSheet(
  history: History,
  matches: readonly Match[],
  first: number,
  t: Translate,
): RoundSheet {
  const seats = matches.map(({ players, result, score }, index) => ({
    table: first + index,
    names: players.map((slot) => (isSeed(slot) ? pictureName(history, slot, t) : t('tournament-unknown'))),
    score: result ? writeScore(score) : '',
  }));
  return { ...headingOf(history, t), seats, notes: [] };
}

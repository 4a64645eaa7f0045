/** The post that calls a round. On wood it shows each result as it comes in, and takes them. */
import { chunks } from '../../src/chunks.js';
import {
  button,
  buttonRows,
  menuRows,
  type Button,
  type MenuItem,
  type Row,
} from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import { cutShort } from '../../src/language/cut-short.js';
import type { Translate } from '../../src/language/translate.js';
import { isSeed, opponentsIn, type Match } from '../../src/tournaments/match.js';
import { TABLES_A_POST } from '../../src/tournaments/news.js';
import { progressOf, type Progress } from '../../src/tournaments/progress.js';
import { lastRoundOf, matchesAwaited, roundOf, tableNumberOf } from '../../src/tournaments/rounds.js';
import {
  isOnWood,
  sitsOut,
  withdrawalOf,
  type Seed,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { writeScore } from '../../src/tournaments/typing/score.js';
import { stageName } from '../games/messages/match-lines.js';
import { matchControl, nextControl, ownResultControl, panelControl, standingsControl } from './controls.js';
import { pictureName, roundSheet } from './pages.js';
import { pictureOf } from './pictures/index.js';
import {
  asManyAsFit,
  calledName,
  matchText,
  nameOf,
  plainName,
  playerName,
  roundName,
  userIdsOf,
} from './words.js';

/** Those with no table: players who have a bye, and those who rest. */
function seatlessLines(
  tournament: Tournament,
  progress: Progress,
  round: number,
  name: (player: Seed) => string,
  t: Translate,
): string[] {
  const { tables, byes } = roundOf(progress, round);
  const seated = new Set([...tables, ...byes].flatMap(({ players }) => players));
  const inPools = new Set(
    progress.pools.flatMap((pool) =>
      pool.matches.some((match) => match.stage.kind !== 'swiss' && match.round === round) ? pool.players : [],
    ),
  );
  const resting = [...tournament.entrants.keys()].filter(
    (player) =>
      !seated.has(player) &&
      !withdrawalOf(tournament, player) &&
      (inPools.has(player) || sitsOut(tournament, player, round)),
  );
  const list = (players: Seed[]): string => asManyAsFit(players.map(name), 200, t).join(', ');
  return [
    byes[0] &&
      t('tournament-byes', {
        stage: byes[0].stage.kind,
        players: list(byes.flatMap(({ players }) => players.filter(isSeed))),
      }),
    resting.length > 0 && t('tournament-resting', { players: list(resting) }),
  ].filter((line) => typeof line === 'string');
}

export function nextButton(tournament: Tournament, progress: Progress, t: Translate): Button {
  const { id, round } = tournament;
  const isLast = progress.finished || round === lastRoundOf(tournament, progress);
  return button(
    t(isLast ? 'button-tournament-end' : 'button-tournament-next'),
    nextControl({ tournament: id, round }),
    matchesAwaited(tournament, progress).length === 0 ? 'success' : 'plain',
  );
}

export function matchItem(tournament: Tournament, progress: Progress, match: Match, t: Translate): MenuItem {
  const names = opponentsIn(match)!.map((player) => cutShort(plainName(tournament, player, t), 38));
  const table = tableNumberOf(progress, match);
  return {
    label: isOnWood(tournament)
      ? t('tournament-table', { table, match: names.join(' – ') })
      : names.join(' – '),
    description: [stageName(match.stage, t), match.result && writeScore(match.score)]
      .filter(Boolean)
      .join(' · '),
    target: matchControl({ tournament: tournament.id, match: match.id }),
  };
}

function rowsOfRound(
  tournament: Tournament,
  progress: Progress,
  tables: readonly Match[],
  t: Translate,
): Row[] {
  if (tournament.phase === 'cancelled') return [];
  const about = { tournament: tournament.id };
  const isCurrent = tournament.phase === 'playing' && tables[0]?.round === tournament.round;
  return [
    ...buttonRows([
      isCurrent && button(t('button-tournament-own-result'), ownResultControl(about), 'primary'),
      isCurrent && button(t('button-tournament-standings'), standingsControl(about)),
      isCurrent && nextButton(tournament, progress, t),
      isCurrent && button(t('button-tournament-options'), panelControl(about)),
    ]),
    ...menuRows(
      t('tournament-pick-table'),
      tables.filter(opponentsIn).map((match) => matchItem(tournament, progress, match, t)),
    ),
  ];
}

export async function roundView(
  tournament: Tournament,
  round: number,
  part: number,
  t: Translate,
): Promise<WordedView> {
  const progress = progressOf(tournament);
  const { tables: all, byes } = roundOf(progress, round);
  const parts = chunks(all, TABLES_A_POST);
  const [tables, first, isLast] = [parts[part] ?? [], part * TABLES_A_POST + 1, part >= parts.length - 1];
  const subtitle = roundName(tournament, progress, round, t);
  const seatless = (name: typeof calledName): string[] =>
    isLast ? seatlessLines(tournament, progress, round, (player) => name(tournament, player, t), t) : [];
  const lines = (shown: readonly Match[], name: typeof calledName): string[] => [
    `### ${subtitle} · ${nameOf(tournament)}`,
    ...shown.map((match, index) =>
      t('tournament-table', { table: first + index, match: matchText(tournament, match, t) }),
    ),
    ...seatless(name),
  ];
  if (!isOnWood(tournament)) {
    // Each match calls its own players. Whoever has the bye would hear nothing.
    const exempt = isLast ? byes.flatMap(({ players }) => players.filter(isSeed)) : [];
    const name: typeof calledName = (history, player) =>
      (exempt.includes(player) ? calledName : playerName)(history, player, t);
    const pairings = tables.map((match) => ({ ...match, result: null, games: [] }));
    return { t, lines: lines(pairings, name), ping: userIdsOf(tournament, exempt) };
  }
  const sheet = { ...roundSheet(tournament, tables, first, t), subtitle, notes: seatless(pictureName) };
  return {
    t,
    lines: lines(tables, playerName),
    files: [await pictureOf(sheet, t)],
    rows: rowsOfRound(tournament, progress, tables, t),
  };
}

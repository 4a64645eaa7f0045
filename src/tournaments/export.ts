import { isStillIn, poolWith, progressOf } from './progress.js';
import { rankingOf } from './ranking.js';
import { withdrawalOf, type History } from './tournament.js';

const HEADER = 'rank,player,points,won,drawn,lost,game_difference,seed,pool,pool_rank,tie_break,status';

const TIE_BREAK_NAMES = {
  headToHead: 'head-to-head',
  difference: 'game-difference',
  sonnebornBerger: 'sonneborn-berger',
  lot: 'lot',
};

/**
 * A spreadsheet runs a cell that starts with one of = + - @, even in quotes, but not after an apostrophe.
 * A French one splits lines at semicolons instead of commas, so a cell can also start after one of those.
 */
function textCell(text: string): string {
  const inert = text.replace(/\p{Cc}/gu, ' ').replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The standings of a tournament that has started, by username. `anonymous` stands for an erased player. */
export function standingsCsv(history: History, anonymous: string): string {
  const progress = progressOf(history);
  const lines = rankingOf(history, progress).map(({ player, rank, points, won, drawn, lost, difference }) => {
    const pool = poolWith(progress, player);
    const place = pool?.table.findIndex((row) => row.player === player) ?? -1;
    const tieBreaks = pool?.table[place]?.decidedBy ?? [];
    const gone = withdrawalOf(history, player) && (pool?.struck.includes(player) ? 'struck' : 'withdrawn');
    return [
      rank,
      textCell(history.entrants[player]?.person?.username ?? anonymous),
      ...[points, won, drawn, lost, difference],
      player + 1,
      pool?.id,
      place < 0 ? '' : place + 1,
      tieBreaks.map((key) => TIE_BREAK_NAMES[key]).join(' '),
      gone ?? (isStillIn(history, progress, player) ? 'playing' : 'finished'),
    ].join(',');
  });
  return [HEADER, ...lines, ''].join('\r\n');
}

import { withdrawalOf, type History, type Seed } from './tournament.js';
import { isFinishedGame } from './match.js';
import { countedMatches, poolWith, type Progress } from './progress.js';
import { talliesOf, type Tally } from './table.js';

const MEDALS = 3;

export interface Placing {
  readonly player: Seed;
  /** From 1. Players who went out at the same stage share one. */
  readonly rank: number;
}

/** Lower is better: how far short of the title a player stopped, then their place in their pool. */
function shortfall(progress: Progress, player: Seed): number {
  const { rounds } = progress;
  const played = rounds.filter((round) => round.some(({ players }) => players.includes(player))).length;
  if (played > 0) return rounds.length - played + (rounds.at(-1)?.[0]?.result?.winner === player ? 0 : 1);
  const place = poolWith(progress, player)?.table.findIndex((row) => row.player === player) ?? -1;
  return place < 0 ? Number.MAX_SAFE_INTEGER : rounds.length + 1 + place;
}

/** Everyone, the best first, with their record over all the matches that count. */
export function rankingOf({ entrants }: History, progress: Progress): (Placing & Tally)[] {
  const counted = [...progress.pools.flatMap(countedMatches), ...progress.rounds.flat()];
  const tallies = talliesOf(entrants.length, counted);
  const shortfalls = entrants.map((_, player) => shortfall(progress, player));
  return shortfalls
    .map((own, player) => ({
      player,
      rank: 1 + shortfalls.filter((other) => other < own).length,
      ...tallies[player]!,
    }))
    .sort((one, other) => one.rank - other.rank || other.points - one.points);
}

/** A player who has to go during the knock-out keeps the place that they had reached, unless they were removed. */
function canTakeMedal(history: History, player: Seed): boolean {
  const withdrawal = withdrawalOf(history, player);
  return (
    !withdrawal ||
    (!withdrawal.fromPool && withdrawal.cause !== 'organiser' && withdrawal.cause !== 'manager')
  );
}

/** The medals of a finished tournament. A knock-out's losing semi-finalists share the third. */
export function podiumOf(history: History, progress: Progress): Placing[] {
  const hasRuling = progress.matches.some(({ result }) => result?.how === 'ruling');
  if (!history.games.some(isFinishedGame) && !hasRuling) return [];
  const ranking = rankingOf(history, progress).filter(({ player }) => canTakeMedal(history, player));
  if (history.terms.format === 'league')
    return ranking.slice(0, MEDALS).map(({ player }, index) => ({ player, rank: index + 1 }));
  const champion = progress.rounds.at(-1)?.[0]?.result?.winner ?? null;
  if (champion === null || withdrawalOf(history, champion)) return [];
  return ranking.filter(({ rank }) => rank <= MEDALS).map(({ player, rank }) => ({ player, rank }));
}

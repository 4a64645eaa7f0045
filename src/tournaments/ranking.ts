/** The one ranking from which the podium, the exports and a season's points are all read. */
import { SIDES } from '../rules/index.js';
import { countedMatches } from './formats/league.js';
import { isFinishedGame, isPlayed, type Match } from './match.js';
import { poolWith, progressOf, type Progress } from './progress.js';
import { talliesOf, type Tally } from './table.js';
import {
  isOnWood,
  withdrawalOf,
  type History,
  type MatchGame,
  type Seed,
  type Tournament,
} from './tournament.js';

const MEDALS = 3;

export interface Placing extends Tally {
  readonly player: Seed;
  /** From 1. Players who went out at the same stage share one. */
  readonly rank: number;
}

function lastMatchOf({ bracket }: Progress, player: Seed): Match | undefined {
  return bracket.flat().findLast(({ players }) => players.includes(player));
}

/** Lower is better: how far short of the title a player stopped, then their place in their pool. */
function shortfall(progress: Progress, player: Seed): number {
  const { bracket } = progress;
  const last = lastMatchOf(progress, player);
  if (last) {
    const roundsShort = bracket.at(-1)![0]!.round - last.round + (last.result?.winner === player ? 0 : 1);
    // Two who both forfeit come after the others who went out in their round.
    return roundsShort + (last.result?.how === 'neither' ? 0.5 : 0);
  }
  const place = poolWith(progress, player)?.table.findIndex((row) => row.player === player) ?? -1;
  return place < 0 ? Number.MAX_SAFE_INTEGER : bracket.length + 1 + place;
}

/** Everyone, the best first, with their record over all the matches that count. */
export function rankingOf(history: History, progress: Progress): Placing[] {
  const tallies = talliesOf(history, [...progress.pools.flatMap(countedMatches), ...progress.bracket.flat()]);
  const shortfalls = tallies.map((_, player) => shortfall(progress, player));
  return shortfalls
    .map((own, player) => ({
      player,
      rank: 1 + shortfalls.filter((other) => other < own).length,
      ...tallies[player]!,
    }))
    .sort((one, other) => one.rank - other.rank || other.points - one.points);
}

/** Leaving resigns a game, so one that ended that way before any move was not played. */
function wasPlayed(history: History, game: MatchGame): boolean {
  const wasLeft = SIDES.some((side) => withdrawalOf(history, game.players[side]));
  return isFinishedGame(game) && (game.hasMoves || !wasLeft);
}

/** A player who has to go during the knock-out keeps the place that they had reached, unless they were removed. */
function canTakeMedal(history: History, progress: Progress, player: Seed): boolean {
  const withdrawal = withdrawalOf(history, player);
  if (withdrawal && (withdrawal.fromPool || !['left', 'absent'].includes(withdrawal.cause))) return false;
  if (lastMatchOf(progress, player)?.result?.how === 'neither') return false;
  return progress.matches.some(
    ({ players, result, games }) =>
      players.includes(player) &&
      (result?.how === 'ruling' || games.some((game) => wasPlayed(history, game))),
  );
}

/** A medal is a rank, and one that its holder cannot take goes to nobody. With no champion there are none. */
function medallistsOf(history: History, progress: Progress): Placing[] {
  const medallists = rankingOf(history, progress).filter(
    ({ player, rank }) => rank <= MEDALS && canTakeMedal(history, progress, player),
  );
  const [champion] = medallists;
  return champion?.rank === 1 && !withdrawalOf(history, champion.player) ? medallists : [];
}

/** Sets each entrant's medal and record on wood, and the phase of a tournament that has started. */
export function withResultsCounted(tournament: Tournament): Tournament {
  const progress = progressOf(tournament);
  const isFinished = progress.finished && (!isOnWood(tournament) || tournament.phase === 'finished');
  const medallists = isFinished ? medallistsOf(tournament, progress) : [];
  const onWood = talliesOf(tournament, isOnWood(tournament) ? progress.matches.filter(isPlayed) : []);
  const entrants = tournament.entrants.map((entrant, seed) => {
    const { won, drawn, lost } = onWood[seed]!;
    const medal = medallists.find(({ player }) => player === seed)?.rank ?? null;
    return { ...entrant, medal, wood: { won, drawn, lost } };
  });
  return { ...tournament, entrants, phase: isFinished ? 'finished' : 'playing' };
}

/** The medallists of a finished tournament, the champion first. */
export function podiumOf({ entrants }: History): Pick<Placing, 'player' | 'rank'>[] {
  return entrants
    .flatMap(({ medal }, player) => (medal === null ? [] : [{ player, rank: medal }]))
    .sort((one, other) => one.rank - other.rank);
}

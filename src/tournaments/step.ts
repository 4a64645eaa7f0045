/** What becomes of a tournament in play when nobody acts, as pure decisions. */
import { isLive } from '../games/paces.js';
import { isFinishedGame, isOver, liveGameOf, opponentsIn, type Match } from './match.js';
import { progressOf } from './progress.js';
import { withResultsCounted } from './ranking.js';
import { goesByRounds, matchesAwaited, withPairingsStored } from './rounds.js';
import {
  isOnWood,
  isOpen,
  type History,
  type MatchGame,
  type Seed,
  type Terms,
  type Tournament,
} from './tournament.js';

/** How many matches a player has under way at a day a turn or slower. */
const SLOW_MATCHES_AT_ONCE = 3;

/** Without threads it is one at any pace, as a player's games would otherwise jostle in the channel. */
export function matchesAtOnce({ pace, threads }: Terms): number {
  return threads && !isLive(pace) ? SLOW_MATCHES_AT_ONCE : 1;
}

/** The games to start now. `busy` are the players who are held up outside the tournament. */
function gamesToStart(history: History, busy: readonly Seed[]): Pick<MatchGame, 'matchId' | 'players'>[] {
  const open = progressOf(history).matches.filter((match) => !isOver(match));
  const underWay = new Map<Seed, number>();
  const count = (player: Seed): number => underWay.get(player) ?? 0;
  const engage = (match: Match): void =>
    opponentsIn(match)?.forEach((player) => underWay.set(player, count(player) + 1));
  open.filter(liveGameOf).forEach(engage);

  // A match that has begun goes on before its players are given another.
  const waiting = open.filter((match) => !liveGameOf(match));
  return [...waiting.filter(({ begun }) => begun), ...waiting.filter(({ begun }) => !begun)].flatMap(
    (match) => {
      const opponents = opponentsIn(match);
      if (!opponents || opponents.some((player) => count(player) >= matchesAtOnce(history.terms))) return [];
      const isHeldUp = opponents.some((player) => busy.includes(player));
      if (match.begun || !isHeldUp) engage(match);
      if (isHeldUp) return [];
      const [first, second] = opponents;
      const swapped = match.games.filter(isFinishedGame).length % 2 === 1;
      return [
        {
          matchId: match.id,
          players: swapped ? { south: second, north: first } : { south: first, north: second },
        },
      ];
    },
  );
}

/** The games that are still being played, though their match is decided or re-paired, or the tournament cancelled. */
export function gamesToStop(tournament: Tournament): MatchGame[] {
  const live = tournament.games.filter(({ outcome }) => outcome === null);
  if (tournament.damage && isOpen(tournament)) return [];
  if (tournament.phase !== 'playing' || live.length === 0) return live;
  const wanted = new Set(progressOf(tournament).matches.map((match) => !match.result && liveGameOf(match)));
  return live.filter((game) => !wanted.has(game));
}

/** Online, a round is called as soon as the one before is over. On wood only the first is called unasked. */
export function isRoundDue(history: History): boolean {
  if (!goesByRounds(history) || (isOnWood(history) && history.round > 0)) return false;
  const progress = progressOf(history);
  return !progress.finished && matchesAwaited(history, progress).length === 0;
}

export interface Circumstances {
  readonly now: number;
  /** The players who cannot start a game just now. */
  readonly busy: readonly Seed[];
  readonly newGameId: () => string;
}

/** Counts the results, and opens every game that can start. */
export function playedOn(tournament: Tournament, { now, busy, newGameId }: Circumstances): Tournament {
  const canOpen = !isOnWood(tournament) && gamesToStop(tournament).length === 0;
  const opened = (canOpen ? gamesToStart(tournament, busy) : []).map((game): MatchGame => ({
    id: newGameId(),
    ...game,
    outcome: null,
    hasMoves: false,
    beganAt: now,
    endedAt: null,
  }));
  const after = opened.length > 0 ? { ...tournament, games: [...tournament.games, ...opened] } : tournament;
  return withResultsCounted(withPairingsStored(after));
}

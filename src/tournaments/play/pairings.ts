import type { BySide } from '../../rules/index.js';
import { isPlayedLive, type Seed, type Terms } from '../tournament.js';
import { isFinishedGame, isOver, liveGameOf, opponentsIn, type Match } from '../match.js';
import type { Progress } from '../progress.js';

/** How many matches a player has under way at a day a turn or slower. */
const SLOW_MATCHES_AT_ONCE = 3;

export interface Pairing {
  readonly match: Match;
  readonly players: BySide<Seed>;
}

/** Without threads it is one at any pace, as a player's games would otherwise jostle in the channel. */
export function matchesAtOnce({ pace, threads }: Terms): number {
  return threads && !isPlayedLive(pace) ? SLOW_MATCHES_AT_ONCE : 1;
}

/** The games to start now. `busy` are the players who are held up outside the tournament. */
export function pairingsOf(terms: Terms, progress: Progress, busy: readonly Seed[] = []): Pairing[] {
  const open = progress.matches.filter((match) => !isOver(match));
  const underWay = new Map<Seed, number>();
  const count = (player: Seed): number => underWay.get(player) ?? 0;
  const engage = (match: Match): void =>
    opponentsIn(match)?.forEach((player) => underWay.set(player, count(player) + 1));
  open.filter(({ begun }) => begun).forEach(engage);

  return open.flatMap((match) => {
    const opponents = opponentsIn(match);
    if (!opponents || liveGameOf(match) || opponents.some((player) => busy.includes(player))) return [];
    if (!match.begun) {
      if (opponents.some((player) => count(player) >= matchesAtOnce(terms))) return [];
      engage(match);
    }
    const [first, second] = opponents;
    const swapped = match.games.filter(isFinishedGame).length % 2 === 1;
    return [{ match, players: swapped ? { south: second, north: first } : { south: first, north: second } }];
  });
}

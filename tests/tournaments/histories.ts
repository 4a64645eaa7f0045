import { newTournament } from '../../src/tournaments/create.js';
import { withoutAbsentees } from '../../src/tournaments/incidents.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import type { Attempt } from '../../src/tournaments/refusals.js';
import { ruling, seenMatch } from '../../src/tournaments/results.js';
import { pairNextRound, withNextRound } from '../../src/tournaments/rounds.js';
import { gamesToStop, isRoundDue, playedOn } from '../../src/tournaments/step.js';
import {
  newEntrant,
  type History,
  type MatchGame,
  type Pair,
  type Seed,
  type Terms,
  type Tournament,
} from '../../src/tournaments/tournament.js';

const PLACE = { guildId: '1', channelId: '2', parentId: null, canPost: true, shardKey: 0 };
export const ORGANISER = { userId: 'organiser', managesServer: false };

/** A tournament that has just started. The top seed has the worst lot, so that no test can pass by mere order. */
export function field(size: number, terms: Partial<Terms> = {}): Tournament {
  const usual = {
    name: 'Test',
    format: 'league',
    boards: 'discord',
    rounds: null,
    games: 1,
    pace: '30s',
  } as const;
  const host = { place: PLACE, organiserId: ORGANISER.userId, language: 'en' };
  return {
    ...newTournament(host, { ...usual, rules: 'comoros', rated: true, threads: true, ...terms }, 0),
    phase: 'playing',
    startedAt: 1,
    entrants: Array.from({ length: size }, (_, seed) => {
      const person = {
        userId: `${seed}`,
        language: 'en',
        name: `Player ${seed + 1}`,
        username: `player${seed + 1}`,
      };
      return newEntrant({ person, guest: null }, seed);
    }),
  };
}

/** What the referee does: stops the games that are not wanted, withdraws the absent, and starts all that can start. */
export function stepped(before: Tournament): Tournament {
  const unwanted = gamesToStop(before);
  const stopped =
    unwanted.length > 0
      ? withOutcomes(before, (game) => (unwanted.includes(game) ? 'stopped' : null))
      : before;
  const present = stopped.phase === 'playing' ? withoutAbsentees(stopped) : stopped;
  const called = isRoundDue(present) ? withNextRound(present, pairNextRound(present)) : present;
  let count = before.games.length;
  return playedOn(called, { now: count, busy: [], newGameId: () => `game ${count++}` });
}

export function accepted(attempt: Attempt<Tournament>): Tournament {
  if (!attempt.ok) throw new Error(attempt.refusal.reason);
  return attempt.value;
}

/** The organiser sets, or with no score clears, the latest match of two players. */
export function rule(history: Tournament, players: Pair<Seed>, score: Pair<number> | null) {
  const match = matchBetween(history, ...players);
  const inOrder = score && (match.players[0] === players[0] ? score : ([score[1], score[0]] as const));
  return ruling(ORGANISER, seenMatch(history, match), inOrder)(history);
}

export function ruled(...args: Parameters<typeof rule>) {
  return accepted(rule(...args));
}

/** As rank and seed. */
export function medals(history: Tournament) {
  return podiumOf(stepped(history)).map(({ player, rank }) => [rank, player]);
}

export function liveGames({ games }: History) {
  return games.filter(({ outcome }) => outcome === null);
}

/** Time is counted in games begun. */
export function withOutcomes(
  history: Tournament,
  outcomeOf: (game: MatchGame) => MatchGame['outcome'],
): Tournament {
  return {
    ...history,
    games: history.games.map((game) => {
      const outcome = game.outcome ? null : outcomeOf(game);
      const hasMoves = outcome !== 'south-absent' && outcome !== 'stopped';
      return outcome ? { ...game, outcome, hasMoves, endedAt: history.games.length } : game;
    }),
  };
}

export function higherSeedWins({ players }: MatchGame) {
  return players.south < players.north ? 'south' : 'north';
}

export function playedOut(
  start: Tournament,
  outcomeOf: (game: MatchGame) => MatchGame['outcome'] = higherSeedWins,
) {
  let history = stepped(start);
  while (liveGames(history).length > 0) history = stepped(withOutcomes(history, outcomeOf));
  return history;
}

export function matchBetween(history: History, one: Seed, other: Seed) {
  return progressOf(history).matches.findLast(
    ({ players }) => players.includes(one) && players.includes(other),
  )!;
}

export function gameOf(matchId: string, south: Seed, north: Seed, outcome: MatchGame['outcome']): MatchGame {
  return { id: 'game', matchId, players: { south, north }, outcome, hasMoves: true, beganAt: 0, endedAt: 0 };
}

/** Adds games to the match of two players, with `south` as South in each. */
export function withGames(
  history: Tournament,
  south: Seed,
  north: Seed,
  ...outcomes: MatchGame['outcome'][]
): Tournament {
  const matchId = matchBetween(history, south, north).id;
  const games = outcomes.map((outcome) => gameOf(matchId, south, north, outcome));
  return { ...history, games: [...history.games, ...games] };
}

/** `0>1` is a game won by seed 0 against seed 1, and `0=1` a drawn one. */
export function withResults(history: Tournament, results: string): Tournament {
  return results.split(' ').reduce((sofar, result) => {
    const [one, other] = result.split(/[>=]/).map(Number);
    return withGames(sofar, one!, other!, result.includes('=') ? 'draw' : 'south');
  }, history);
}

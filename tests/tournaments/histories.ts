import { withoutAbsentees } from '../../src/tournaments/incidents.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { pairingsOf } from '../../src/tournaments/step.js';
import type { History, MatchGame, Seed, Terms } from '../../src/tournaments/tournament.js';

/** Players who have joined. The top seed has the worst lot, so that no test can pass by mere order. */
export function field(size: number, terms: Partial<Terms> = {}): History {
  return {
    terms: {
      name: 'Test',
      format: 'league',
      games: 1,
      pace: '30s',
      rules: 'comoros',
      rated: true,
      threads: true,
      ...terms,
    },
    entrants: Array.from({ length: size }, (_, seed) => ({
      person: {
        userId: `${seed}`,
        language: 'en',
        name: `Player ${seed + 1}`,
        username: `player${seed + 1}`,
      },
      lot: seed,
      medal: null,
    })),
    games: [],
    incidents: [],
  };
}

/** What the referee does: withdraws the absent, and starts every game that can start. */
export function stepped(before: History): History {
  const history = withoutAbsentees(before);
  const started = pairingsOf(history.terms, progressOf(history)).map(({ match, players }, index) => ({
    id: `game ${history.games.length + index}`,
    matchId: match.id,
    players,
    outcome: null,
  }));
  return { ...history, games: [...history.games, ...started] };
}

export function liveGames({ games }: History) {
  return games.filter(({ outcome }) => outcome === null);
}

export function withOutcomes(
  history: History,
  outcomeOf: (game: MatchGame) => MatchGame['outcome'],
): History {
  return {
    ...history,
    games: history.games.map((game) => (game.outcome ? game : { ...game, outcome: outcomeOf(game) })),
  };
}

export function higherSeedWins({ players }: MatchGame) {
  return players.south < players.north ? 'south' : 'north';
}

export function playedOut(
  start: History,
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

/** Adds games to the match of two players, with `south` as South in each. */
export function withGames(
  history: History,
  south: Seed,
  north: Seed,
  ...outcomes: MatchGame['outcome'][]
): History {
  const matchId = matchBetween(history, south, north).id;
  const games = outcomes.map((outcome) => ({ id: 'game', matchId, players: { south, north }, outcome }));
  return { ...history, games: [...history.games, ...games] };
}

/** `0>1` is a game won by seed 0 against seed 1, and `0=1` a drawn one. */
export function withResults(history: History, results: string): History {
  return results.split(' ').reduce((sofar, result) => {
    const [one, other] = result.split(/[>=]/).map(Number);
    return withGames(sofar, one!, other!, result.includes('=') ? 'draw' : 'south');
  }, history);
}

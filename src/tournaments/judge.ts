import { areSamePlayers, matchOf, type Fixture, type Match, type Slot } from './match.js';
import {
  incidentsOf,
  withdrawalOf,
  type History,
  type MatchGame,
  type Pair,
  type Pairing,
} from './tournament.js';

/** Gives a fixture its stored pairing, its games and its result. */
export type Judge = (fixture: Fixture) => Match;

function byMatch<Item extends { readonly matchId: string }>(items: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(item.matchId, [...(groups.get(item.matchId) ?? []), item]);
  return groups;
}

export function slotsOf({ players: [one, other] }: Pairing): Pair<Slot> {
  return [one, other ?? 'nobody'];
}

/** The games as they count: a forfeit that has been cleared is as if its game had been stopped. */
function countedGames(history: History): MatchGame[] {
  const cleared = new Map(incidentsOf(history, 'clearing').map(({ matchId, games }) => [matchId, games]));
  return history.games.map((game, index) =>
    game.outcome?.endsWith('absent') && index < (cleared.get(game.matchId) ?? 0)
      ? { ...game, outcome: 'stopped' }
      : game,
  );
}

export function judgeOf(history: History): Judge {
  const pairings = new Map(history.pairings.map((pairing) => [pairing.matchId, slotsOf(pairing)]));
  const games = byMatch(countedGames(history));
  const rulings = new Map(incidentsOf(history, 'ruling', 'clearing').map((each) => [each.matchId, each]));
  const gone = incidentsOf(history, 'withdrawal').filter(
    (each) => withdrawalOf(history, each.player) === each,
  );
  const forfeits = byMatch(
    incidentsOf(history, 'reinstatement').flatMap(({ player, forfeits }) =>
      forfeits.map((matchId) => ({ matchId, player })),
    ),
  );
  return (fixture) => {
    const stored = pairings.get(fixture.id);
    const players = stored ?? fixture.players;
    const ruling = rulings.get(fixture.id);
    return matchOf(
      { ...fixture, players },
      {
        bestOf: history.terms.games,
        // A corrected result can give a match other players, after a game was opened for the first two.
        games: (games.get(fixture.id) ?? []).filter((game) =>
          areSamePlayers([game.players.south, game.players.north], players),
        ),
        ruling: ruling?.kind === 'ruling' ? ruling : undefined,
        withdrawn: [...(forfeits.get(fixture.id) ?? []), ...gone].map(({ player }) => player),
        pairing: !stored ? 'none' : areSamePlayers(stored, fixture.players) ? 'stands' : 'outdated',
      },
    );
  };
}

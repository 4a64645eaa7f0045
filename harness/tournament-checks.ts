import assert from 'node:assert/strict';
import { gameOfRow } from '../src/games/game-row.js';
import { isCalledOff, type SeatedGame } from '../src/games/game.js';
import type { Channel } from '../src/stand-in/index.js';
import type { Database } from '../src/store/schema.js';
import { isFinishedGame, matchOf } from '../src/tournaments/match.js';
import { progressOf } from '../src/tournaments/progress.js';
import { tournamentById } from '../src/tournaments/queries.js';
import { incidentsOf } from '../src/tournaments/tournament.js';
import { podiumsIn } from './tournament-trial.js';

function overlap(one: SeatedGame, other: SeatedGame): boolean {
  return one !== other && one.createdAt < other.ending!.at && other.createdAt < one.ending!.at;
}

/** Throws unless the channel's tournament has ended, with every game played once and counted as it ended. */
export async function verifyTournament(
  db: Database,
  channel: Channel,
): Promise<{ games: number; withdrawals: string[] }> {
  const scope = channel.server!.id;
  const [row, ...others] = await db
    .selectFrom('tournaments')
    .select('id')
    .where('scope', '=', scope)
    .execute();
  assert.deepEqual(others, [], 'other tournaments');
  const tournament = (await tournamentById(db, row!.id))!;
  const stored = (await db.selectFrom('games').selectAll().where('scope', '=', scope).execute()).map(
    gameOfRow,
  );
  assert.equal(tournament.phase, 'finished');
  assert.equal(stored.length, tournament.games.length, 'games stored');

  for (const { id, stage, round, players, games, result } of progressOf(tournament).matches) {
    assert(result, `match ${id} has no result`);
    const facts = {
      bestOf: tournament.terms.games,
      games: games.slice(0, -1),
      ruling: undefined,
      withdrawn: [],
      pairing: 'stands',
    } as const;
    if (games.length > 0)
      assert(!matchOf({ id, stage, round, players }, facts).result, `match ${id} went on once decided`);
    const played = games.map((game) => ({
      game,
      seated: stored.find((seated) => seated.id === game.id)!,
    }));
    for (const { game, seated } of played) {
      assert.equal(isFinishedGame(game), !isCalledOff(seated.ending!), `game ${game.id} counts`);
      if (isFinishedGame(game))
        assert.equal(game.outcome, seated.ending!.winner, `result of game ${game.id}`);
    }
    assert(
      new Set(played.map(({ seated }) => seated.place.channelId)).size <= 1,
      `match ${id} has two threads`,
    );
  }
  if (tournament.terms.format === 'swiss') {
    const pairs = tournament.pairings.map(({ players }) => players.toSorted().join());
    assert.equal(new Set(pairs).size, pairs.length, 'a pair met twice, or a player had two byes');
    assert.equal(tournament.round, tournament.terms.rounds, 'rounds played');
  }
  for (const { person } of tournament.entrants) {
    const own = stored.filter(({ seats }) =>
      Object.values(seats).some((seat) => seat.kind === 'person' && seat.userId === person!.userId),
    );
    assert(
      !own.some((one) => own.some((other) => overlap(one, other))),
      `${person!.name} had two games at once`,
    );
  }
  const champion = tournament.entrants.find(({ medal }) => medal === 1)!.person!;
  assert.deepEqual(
    podiumsIn(channel).map(({ content }) => content.includes(`<@${champion.userId}> wins`)),
    [true],
  );
  return {
    games: stored.length,
    withdrawals: incidentsOf(tournament, 'withdrawal')
      .map(({ cause }) => cause)
      .sort(),
  };
}

/** Starting and stopping the games of a tournament. */
import type { Dependencies } from '../dependencies.js';
import { tryChange } from '../games/change.js';
import { gameOfRow } from '../games/game-row.js';
import {
  isCalledOff,
  sideToMove,
  withEnding,
  type Ending,
  type GameMatch,
  type GameResult,
  type Seat,
  type SeatedGame,
} from '../games/game.js';
import { gameRowById } from '../games/queries.js';
import { createGame, newSeatedGame } from '../games/start.js';
import { bySide, SIDES, startPosition } from '../rules/index.js';
import { HEAD_START } from '../store/outbox.js';
import { placeOf } from '../store/place.js';
import type { Database, GameOutcome } from '../store/schema.js';
import { isFinishedGame, type Match } from './match.js';
import { refreshTournamentCard } from './news.js';
import { progressOf } from './progress.js';
import { markTournamentDue, setGameOutcome, tournamentIdOfGame } from './queries.js';
import { withdrawalOf, type MatchGame, type Tournament } from './tournament.js';

function gameMatchOf({ id, terms }: Tournament, match: Match, { players }: MatchGame): GameMatch {
  return {
    tournamentId: id,
    stage: match.stage,
    bestOf: terms.games,
    score: bySide((side) => match.score[match.players.indexOf(players[side])]!),
    higherSeed: players.south < players.north ? 'south' : 'north',
    yellowCards: {},
  };
}

/** A match stays where it is, unless its last game was called off: its thread may be gone, or locked. */
async function placeSoFar(
  { db }: Dependencies,
  match: Match,
): Promise<Pick<SeatedGame, 'place' | 'thread'> | undefined> {
  const last = match.games.at(-2);
  const row = last && isFinishedGame(last) ? await gameRowById(db, last.id) : undefined;
  return row?.can_post ? { place: placeOf(row), thread: row.thread } : undefined;
}

/** `deps.db` is the transaction that adds `games` to the tournament. */
export async function createGames(
  deps: Dependencies,
  tournament: Tournament,
  games: readonly MatchGame[],
): Promise<void> {
  if (games.length === 0) return;
  const { matches } = progressOf(tournament);
  const { pace, rated, rules, threads } = tournament.terms;
  const terms = {
    start: startPosition(rules),
    first: 'me',
    pace,
    rated,
    thread: threads,
    rematchOf: null,
  } as const;
  for (const game of games) {
    const match = matches.find(({ id }) => id === game.matchId)!;
    const { south, north } = bySide((side): Seat => ({
      kind: 'person',
      ...tournament.entrants[game.players[side]]!.person!,
      actedAt: deps.now(),
    }));
    const soFar = await placeSoFar(deps, match);
    const { place = tournament.place, thread = threads ? 'wanted' : 'none' } = soFar ?? {};
    const seated = newSeatedGame(deps, { id: game.id, terms, proposer: south, other: north }, place, thread);
    // It holds no seat, so no other game can stand in its way. It waits for the last board of the game before.
    const seating = { holdsSeats: false, dueAt: deps.now() + (soFar ? HEAD_START : 0) };
    await createGame(deps.db, { ...seated, match: gameMatchOf(tournament, match, game) }, seating);
  }
}

/** Leaving is resigning, or it would be a way out of a lost game. */
function resultOn(tournament: Tournament, { players }: MatchGame, game: SeatedGame): GameResult {
  const stays = SIDES.filter((side) => withdrawalOf(tournament, players[side])?.cause !== 'left');
  return stays.length === 1 && !game.damage
    ? { winner: stays[0]!, reason: 'resignation' }
    : { winner: null, reason: 'match-closed' };
}

export async function stopGame(deps: Dependencies, tournament: Tournament, game: MatchGame): Promise<void> {
  const row = await gameRowById(deps.db, game.id);
  if (!row) return;
  await tryChange(deps, gameOfRow(row), (current) =>
    current.ending ? undefined : withEnding(current, resultOn(tournament, game, current), deps.now()),
  );
}

function gameOutcomeOf(game: SeatedGame, ending: Ending): GameOutcome {
  if (ending.reason === 'no-show') return `${sideToMove(game)}-absent`;
  if (ending.reason === 'match-closed') return 'stopped';
  return isCalledOff(ending) ? 'called-off' : (ending.winner ?? 'draw');
}

/** Runs in the transaction that ends the game. The referee then starts whatever comes next. */
export async function recordInTournament(
  transaction: Database,
  game: SeatedGame,
  ending: Ending,
): Promise<void> {
  // A damaged game cannot say whether it is part of a match, and its tournament must not wait for ever.
  const tournamentId = game.damage
    ? await tournamentIdOfGame(transaction, game.id)
    : game.match?.tournamentId;
  if (!tournamentId) return;
  await markTournamentDue(transaction, tournamentId, 0);
  await setGameOutcome(transaction, game.id, gameOutcomeOf(game, ending));
  await refreshTournamentCard(transaction, tournamentId, ending.at);
}

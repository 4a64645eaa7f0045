/** What withdrawals and corrections do to a tournament, whoever asks for them. */
import { accept, refuse, SIDES } from '../rules/index.js';
import { finalScores, isFinishedGame, opponentsIn, type Match } from './match.js';
import { matchesLeftFor, poolWith, progressOf, type Progress } from './progress.js';
import { withResultsCounted } from './ranking.js';
import type { Attempt } from './refusals.js';
import { withPairingsStored } from './rounds.js';
import {
  championOf,
  incidentsOf,
  isErased,
  withdrawalOf,
  withIncident,
  type Clearing,
  type History,
  type Official,
  type Pair,
  type Reinstatement,
  type Ruling,
  type Seed,
  type Tournament,
  type Withdrawal,
} from './tournament.js';
import { writeScore } from './typing/score.js';

/** This many absences withdraw a player. */
const MOST_ABSENCES = 2;

function outdatedMatch(history: History): Match | undefined {
  return progressOf(history).matches.find(({ pairing }) => pairing === 'outdated');
}

export function withWithdrawal<Kept extends History>(
  before: Kept,
  player: Seed,
  cause: Withdrawal['cause'],
): Kept {
  const history = withPairingsStored(before);
  const progress = progressOf(history);
  const interrupted = matchesLeftFor(progress, player).flatMap(({ id, begun }) => (begun ? id : []));
  const withdrawn = (fromPool: boolean): Kept =>
    withIncident(history, { kind: 'withdrawal', player, cause, fromPool, interrupted });
  return withdrawn(poolWith(progress, player) !== undefined && !outdatedMatch(withdrawn(true)));
}

/** Games that were open together and all missed are one absence, as when a slow league's player is away for a day. */
function absencesOf(history: History, { matches }: Progress, player: Seed): number {
  const since = incidentsOf(history, 'reinstatement').findLast((each) => each.player === player)?.games;
  const forfeited = matches.filter(({ result }) => result?.how === 'no-show').flatMap(({ games }) => games);
  const missed = history.games
    .slice(since)
    .filter((game) =>
      SIDES.some((side) => game.players[side] === player && game.outcome === `${side}-absent`),
    )
    .filter((game) => forfeited.includes(game));
  let [absences, lastEndedAt] = [0, -Infinity];
  for (const { beganAt, endedAt } of missed)
    if (beganAt >= lastEndedAt) [absences, lastEndedAt] = [absences + 1, endedAt ?? beganAt];
  return absences;
}

/** Withdraws those who have been absent too often, or have been erased. */
export function withoutAbsentees<Kept extends History>(history: Kept): Kept {
  const progress = progressOf(history);
  const hasNoShows = progress.matches.some(({ result }) => result?.how === 'no-show');
  return history.entrants.reduce((sofar, entrant, player) => {
    if (withdrawalOf(history, player)) return sofar;
    if (isErased(entrant)) return withWithdrawal(sofar, player, 'erased');
    const isAbsent = hasNoShows && absencesOf(history, progress, player) >= MOST_ABSENCES;
    return isAbsent ? withWithdrawal(sofar, player, 'absent') : sofar;
  }, history);
}

/** Drops each pairing that the results no longer lead to. Refused if someone has moved there, or it has a result. */
function repaired(tournament: Tournament): Attempt<Tournament> {
  const match = outdatedMatch(tournament);
  if (!match) return accept(withPairingsStored(tournament));
  if (match.ruling || match.games.some((game) => game.hasMoves || isFinishedGame(game)))
    return refuse({ reason: 'tournament-built-on' });
  return repaired({
    ...tournament,
    pairings: tournament.pairings.filter(({ matchId }) => matchId !== match.id),
  });
}

function effectOf(before: Tournament, after: Tournament): Ruling['effect'] {
  if (before.phase !== 'finished') return undefined;
  if (after.phase !== 'finished') return 'reopening';
  return championOf(before) === championOf(after) ? undefined : 'title';
}

/** Applies an incident that changes results, and so may change later pairings, or the medals. */
function corrected(before: Tournament, incident: Ruling | Clearing | Reinstatement): Attempt<Tournament> {
  const paired = repaired(withIncident(withPairingsStored(before), incident));
  if (!paired.ok) return paired;
  const after = withResultsCounted(paired.value);
  const effect = effectOf(before, after);
  return accept(effect ? { ...after, incidents: [...before.incidents, { ...incident, effect }] } : after);
}

/** `score` is in the order of the match's players. */
export function withRuling(
  tournament: Tournament,
  match: Match,
  score: Pair<number>,
  by: Ruling['by'],
): Attempt<Tournament> {
  const { games } = tournament.terms;
  const possible = finalScores(games, match.stage);
  if (![...possible, [0, 0]].some(([one, other]) => one === score[0] && other === score[1])) {
    if (match.stage.kind === 'knockout' && score[0] === score[1])
      return refuse({ reason: 'tournament-needs-winner' });
    const scores = possible
      .filter(([one, other]) => one >= other)
      .map(writeScore)
      .join(', ');
    return refuse({ reason: 'tournament-score-impossible', games, scores });
  }
  return corrected(tournament, {
    kind: 'ruling',
    matchId: match.id,
    players: opponentsIn(match)!,
    score,
    by,
  });
}

export function canBeCleared({ ruling, result }: Match): boolean {
  return ruling !== undefined || result?.how === 'no-show';
}

export function withClearing(tournament: Tournament, match: Match, by: Ruling['by']): Attempt<Tournament> {
  if (!canBeCleared(match)) return refuse({ reason: 'tournament-nothing-to-clear' });
  const games = tournament.games.length;
  return corrected(tournament, {
    kind: 'clearing',
    matchId: match.id,
    players: opponentsIn(match)!,
    by,
    games,
  });
}

export function withReinstatement(tournament: Tournament, player: Seed, by: Official): Attempt<Tournament> {
  const forfeits = progressOf(tournament).matches.flatMap(({ id, round, players, result }) => {
    const isForfeit = result?.how === 'withdrawal' && players.includes(player) && result.winner !== player;
    return isForfeit && round < tournament.round ? id : [];
  });
  return corrected(tournament, {
    kind: 'reinstatement',
    player,
    by,
    forfeits,
    games: tournament.games.length,
  });
}

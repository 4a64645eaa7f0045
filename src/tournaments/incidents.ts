import { accept, refuse } from '../rules/index.js';
import { DECIDERS, type Match } from './match.js';
import { isBuiltOn, isStillIn, matchesLeftFor, poolWith, progressOf, type Progress } from './progress.js';
import {
  withdrawalOf,
  type Attempt,
  type History,
  type Ruling,
  type Seed,
  type Withdrawal,
} from './tournament.js';

/** This many matches forfeited by not playing a first turn withdraw a player. */
const MOST_NO_SHOWS = 2;

export function withWithdrawal<Kept extends History>(
  history: Kept,
  player: Seed,
  cause: Withdrawal['cause'],
): Kept {
  const progress = progressOf(history);
  const pool = poolWith(progress, player);
  const fromPool = pool !== undefined && !isBuiltOn(progress, pool.id);
  const interrupted = matchesLeftFor(progress, player).flatMap(({ id, begun }) => (begun ? id : []));
  const incident: Withdrawal = { kind: 'withdrawal', player, cause, fromPool, interrupted };
  return { ...history, incidents: [...history.incidents, incident] };
}

/** Withdraws those who have missed too many matches, or erased their data. */
export function withoutAbsentees<Kept extends History>(history: Kept): Kept {
  const progress = progressOf(history);
  const noShows = progress.matches.filter(({ result }) => result?.how === 'no-show');
  for (const [player, { person }] of history.entrants.entries()) {
    const missed = noShows.filter(
      ({ players, result }) => players.includes(player) && result?.winner !== player,
    );
    const isErased = !person && isStillIn(history, progress, player);
    // It starts over, since a withdrawal can make a qualifier of another erased player.
    if (isErased || (missed.length >= MOST_NO_SHOWS && !withdrawalOf(history, player)))
      return withoutAbsentees(withWithdrawal(history, player, isErased ? 'erased' : 'absent'));
  }
  return history;
}

function canBeRuledOn(progress: Progress, { id, stage }: Match): boolean {
  return !isBuiltOn(progress, stage.kind === 'knockout' ? id : stage.pool);
}

/** Sets the result of the latest match between two players: in a cup they can meet twice. */
export function withRuling<Kept extends History>(
  history: Kept,
  ruling: Pick<Ruling, 'players' | 'score' | 'by'>,
): Attempt<Kept> {
  const progress = progressOf(history);
  const [one, other] = ruling.players;
  const match = progress.matches.findLast(({ players }) => players.includes(one) && players.includes(other));
  if (!match || one === other) return refuse({ reason: 'tournament-no-match' });
  if (!canBeRuledOn(progress, match)) return refuse({ reason: 'tournament-built-on' });

  const { games } = history.terms;
  const knockout = match.stage.kind === 'knockout';
  const [played, lead] = [ruling.score[0] + ruling.score[1], Math.abs(ruling.score[0] - ruling.score[1])];
  if (knockout && played > 0 && lead === 0) return refuse({ reason: 'tournament-needs-winner' });
  if (!Number.isInteger(played) || played > games + (knockout && lead === 1 ? DECIDERS : 0))
    return refuse({ reason: 'tournament-score-impossible', games });
  const incident: Ruling = { kind: 'ruling', matchId: match.id, ...ruling };
  return accept({ ...history, incidents: [...history.incidents, incident] });
}

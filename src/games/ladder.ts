import { rungAbove, rungOf, RUNGS, type Rung } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { currentPosition, opponent, SIDES, type Position, type Side } from '../rules/index.js';
import { tryChange } from './change.js';
import { isAtStake } from './fair-play.js';
import { gameOfRow, strengthOfRow } from './game-row.js';
import type { SeatedGame } from './game.js';
import { liveRowsOf } from './queries.js';
import { storedStart } from './stored-history.js';

/** A player's climb up the ladder. It is worked out from their games, in every server and ruleset. */

/** One for a win, two for an unaided win, and three for an unaided win on each side. */
export const MOST_STARS = 1 + SIDES.length;

/** A player's wins against one rung. */
export interface RungProgress {
  readonly rung: Rung;
  readonly stars: number;
  /** With two stars, the side on which the third is to be won. */
  readonly sideToWin?: Side;
}

export interface Ladder {
  /** From the first rung to the last. */
  readonly rungs: readonly RungProgress[];
  /** Where the player stands: above the highest rung beaten, or at the top. */
  readonly rung: Rung;
  readonly starsWon: number;
  readonly isClimbed: boolean;
}

interface Win {
  readonly rung: Rung | undefined;
  readonly side: Side;
  readonly unaided: boolean;
}

/** Only wins from the usual start count, since a set position may be won already. */
async function winsOf({ db }: Dependencies, userId: string, side: Side): Promise<Win[]> {
  const rows = await db
    .selectFrom('games')
    .select(['level', 'rung', 'unaided'])
    .distinct()
    .where(`${side}_id`, '=', userId)
    .where((is) => is.and({ winner: side, computer_side: opponent(side) }))
    .where('start', 'is', null)
    .execute();
  return rows.map((row) => ({ rung: rungOf(strengthOfRow(row)), side, unaided: row.unaided === 1 }));
}

function progressOn(rung: Rung, allWins: readonly Win[]): RungProgress {
  const wins = allWins.filter((win) => win.rung === rung);
  if (wins.length === 0) return { rung, stars: 0 };
  const missing = SIDES.filter((side) => !wins.some((win) => win.unaided && win.side === side));
  return {
    rung,
    stars: MOST_STARS - missing.length,
    sideToWin: missing.length === 1 ? missing[0] : undefined,
  };
}

export async function ladderOf(deps: Dependencies, userId: string): Promise<Ladder> {
  const wins = (await Promise.all(SIDES.map((side) => winsOf(deps, userId, side)))).flat();
  const rungs = RUNGS.map((rung) => progressOn(rung, wins));
  const highest = rungs.findLast(({ stars }) => stars > 0)?.rung;
  return {
    rungs,
    rung: highest ? (rungAbove(highest) ?? highest) : RUNGS[0],
    starsWon: rungs.reduce((sum, { stars }) => sum + stars, 0),
    isClimbed: highest === RUNGS.at(-1),
  };
}

/** If a game was a win on the ladder, its winner's progress on that rung. */
export async function progressAfter(deps: Dependencies, game: SeatedGame): Promise<RungProgress | undefined> {
  const side = game.ending?.winner;
  if (!side || game.damage || storedStart(game.history.positions[0]!) !== null) return undefined;
  const [winner, loser] = [game.seats[side], game.seats[opponent(side)]];
  if (winner.kind !== 'person' || loser.kind !== 'computer') return undefined;
  return (await ladderOf(deps, winner.userId)).rungs.find(({ rung }) => rung === rungOf(loser));
}

/** Records that a user was advised on a position, be it by a hint or on an analysis board. */
export async function noteAdvice(deps: Dependencies, userId: string, position: Position): Promise<void> {
  const games = (await liveRowsOf(deps.db, userId)).filter((row) => row.unaided).map(gameOfRow);
  for (const game of games.filter(({ history }) => isAtStake(currentPosition(history), position)))
    await tryChange(deps, game, (current) => ({ ...current, unaided: false }));
}

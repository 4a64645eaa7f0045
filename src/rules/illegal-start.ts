import { isFront, pitIndex, QUEEN_PITS, type Pit } from './board.js';
import { bytes, FLAGS, FRAME, isFrontEmpty, NORTH, storePosition } from './core/frames.js';
import { follow } from './core/sowing.js';
import { capturingPlacements, capturingSowings, isQueenStrong } from './core/starts.js';
import { isFikiri, occupiedFrontPits, seedsIn, type Position } from './position.js';
import { RULESETS } from './rulesets.js';
import type { Direction } from './turn.js';

export type BrokenRule =
  | 'empty-pit'
  | 'place-in-front'
  | 'single-seed'
  | 'blocked-pit'
  | 'lone-end-pit'
  | 'empties-front-row'
  | 'forced-end'
  | 'must-capture'
  | 'queen-on-first-turn'
  | 'strong-queen'
  | 'queen-not-alone'
  | 'bigger-pit-first'
  | 'front-row-first'
  | 'endless';

/** Names the rule against a start that is known to be illegal. Legality itself is decided only by the core. */
export function ruleBrokenBy(position: Position, pit: Pit, direction: Direction | undefined): BrokenRule {
  const rules = RULESETS[position.rules];
  const { toMove } = position;
  const placing = !isFikiri(position);
  const seeds = seedsIn(position, pit);
  const front = occupiedFrontPits(position, toMove);
  const hasFrontHeap = front.some((other) => seedsIn(position, other) > 1);

  storePosition(position, 0);
  const side = bytes[FLAGS]! & NORTH;
  const capturing = placing ? capturingPlacements(0, side) : capturingSowings(rules, 0, side);
  const number = Number(pit[1]);

  if (placing && !isFront(pit)) return 'place-in-front';
  if (seeds === 0) return 'empty-pit';
  if (!placing && seeds === 1) return 'single-seed';
  if (pit === position.blocked) return 'blocked-pit';
  if (placing && capturing) {
    const captures = ((capturing | (capturing >>> 16)) >> (number - 1)) & 1;
    if (!captures) return 'must-capture';
    return (number < 3 && direction === 'R') || (number > 6 && direction === 'L') ? 'forced-end' : 'endless';
  }
  const outward = (number === 1 && direction === 'L') || (number === 8 && direction === 'R');
  const leavesLoneEnd = front.length === 1 && front[0] === pit && outward;
  if (leavesLoneEnd && !rules.loneEndGoesEitherWay) return 'lone-end-pit';
  if (capturing) return 'must-capture';
  if (leavesLoneEnd) {
    follow(rules, 0, FRAME, { place: pitIndex(pit) & 15, right: direction === 'R' }, null);
    return isFrontEmpty(FRAME + side) ? 'empties-front-row' : 'endless';
  }
  if (!placing) return !isFront(pit) && hasFrontHeap ? 'front-row-first' : 'endless';

  if (position.queens[toMove] && pit === QUEEN_PITS[toMove] && front.length > 1) {
    if (rules.sparesQueenAtFirst && position.reserves[toMove] === rules.reserve) return 'queen-on-first-turn';
    if (rules.strongQueen && isQueenStrong(rules, 0, side))
      return rules.strongFrom > 1 ? 'strong-queen' : 'queen-not-alone';
  }
  const spared = rules.sparesSingleSeeds && !position.queens[toMove] && seeds === 1 && hasFrontHeap;
  return spared ? 'bigger-pit-first' : 'endless';
}

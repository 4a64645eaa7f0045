/**
 * Which starts the rules allow. A set of starts is a 32-bit mask: bit `place` sows anticlockwise from
 * that place of the ring and bit `16 + place` clockwise. Seeds that enter at the left go clockwise.
 */
import type { Ruleset } from '../rulesets.js';
import * as frames from './frames.js';
import * as masks from './masks.js';

const { BLOCKED, bytes, CLOCKWISE, FLAGS, NORTH, QUEEN, queenFlag, RESERVES } = frames;
const { pitsHolding, placesFacing } = masks;

const BOTH_WAYS = 1 | (1 << CLOCKWISE);
const FRONT = 0xff;

/** The places of a ring that can be lifted in fikiri. */
function liftablePlaces(ring: number): number {
  return pitsHolding(ring, 2) | (pitsHolding(ring + 8, 2) << 8);
}

function bothWays(places: number): number {
  return places | (places << CLOCKWISE);
}

/** The start that sows a lone end pit towards the back row, where the rules forbid it. */
function outwardFromLoneEnd(rules: Ruleset, occupiedFront: number): number {
  if (rules.loneEndGoesEitherWay) return 0;
  if (occupiedFront === 1) return 1;
  return occupiedFront === 1 << 7 ? 1 << (CLOCKWISE + 7) : 0;
}

function blockedPlaces(frame: number): number {
  return (1 << bytes[frame + BLOCKED]!) >> 1;
}

export function isQueenStrong(rules: Ruleset, frame: number, side: number): boolean {
  return (bytes[frame + FLAGS]! & queenFlag(side)) !== 0 && bytes[frame + side + QUEEN]! >= rules.strongFrom;
}

export function capturingPlacements(frame: number, side: number): number {
  const places = pitsHolding(frame + side, 1) & placesFacing(frame + (side ^ NORTH));
  // Pits 1 and 2 cannot enter at the right, nor 7 and 8 at the left.
  return (places & 0b11111100) | ((places & 0b00111111) << CLOCKWISE);
}

export function quietPlacements(rules: Ruleset, frame: number, side: number): number {
  const occupied = pitsHolding(frame + side, 1);
  let places = occupied;
  if (bytes[frame + FLAGS]! & queenFlag(side)) {
    const spared =
      (rules.strongQueen && isQueenStrong(rules, frame, side)) ||
      (rules.sparesQueenAtFirst && bytes[frame + RESERVES + (side >> 4)] === rules.reserve);
    if (spared) places = occupied & ~(1 << QUEEN) || occupied;
  } else if (rules.sparesSingleSeeds) {
    places = pitsHolding(frame + side, 2) || occupied;
  }
  return bothWays(places) & ~outwardFromLoneEnd(rules, occupied);
}

/** The fikiri starts whose first sowing captures. */
export function capturingSowings(rules: Ruleset, frame: number, side: number): number {
  const own = frame + side;
  const occupied = pitsHolding(own, 1);
  const exposed = placesFacing(frame + (side ^ NORTH));

  let starts = 0;
  for (let rest = liftablePlaces(own); rest !== 0; rest &= rest - 1) {
    const place = 31 - Math.clz32(rest & -rest);
    const seeds = bytes[own + place]!;
    if (seeds > rules.largestCapturingStart || seeds === 16) continue;
    // Sixteen seeds end in the pit they left empty; more have already put a seed in every pit.
    const targets = seeds < 16 ? exposed & occupied : exposed;
    starts |= ((targets >> ((place - seeds) & 15)) & 1) << place;
    starts |= ((targets >> ((place + seeds) & 15)) & 1) << (CLOCKWISE + place);
  }
  return starts & ~outwardFromLoneEnd(rules, occupied) & ~(BOTH_WAYS * blockedPlaces(frame));
}

export function quietSowings(rules: Ruleset, frame: number, side: number): number {
  const places = liftablePlaces(frame + side) & ~blockedPlaces(frame);
  return bothWays(places & FRONT || places) & ~outwardFromLoneEnd(rules, pitsHolding(frame + side, 1));
}

/** Takasia spares a strong queen, the only occupied front pit, and the only one of two seeds or more. */
export function isNeverBlocked(rules: Ruleset, frame: number, side: number, place: number): boolean {
  return (
    (place === QUEEN && isQueenStrong(rules, frame, side)) ||
    pitsHolding(frame + side, 1) === 1 << place ||
    pitsHolding(frame + side, 2) === 1 << place
  );
}

/** Takasia: the place that a quiet turn by `side` blocks in the opponent's ring, plus one; else 0. */
export function pitBlockedBy(rules: Ruleset, frame: number, side: number): number {
  const victim = side ^ NORTH;
  let threatened = 0;
  for (let starts = capturingSowings(rules, frame, side); starts !== 0; starts &= starts - 1) {
    const start = 31 - Math.clz32(starts & -starts);
    const seeds = bytes[frame + side + (start & 15)]!;
    threatened |= 1 << (7 - ((start + (start & CLOCKWISE ? seeds : -seeds)) & 15));
  }
  const isOnePit = threatened !== 0 && (threatened & (threatened - 1)) === 0;
  if (!isOnePit || capturingSowings(rules, frame, victim) !== 0) return 0;

  const place = 31 - Math.clz32(threatened);
  return isNeverBlocked(rules, frame, victim, place) ? 0 : place + 1;
}

/** The transposition table: what is already known of a position, whatever turns led to it. */
import { DECISIVE } from '../scores.js';
import { positionSpread } from './hash.js';

/** What a stored score says of the true one. An exact score is both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

// An entry is four words: key, search number, turn code, then score, depth and bound packed together.
const KEY = 0;
const SEARCH = 1;
const TURN = 2;
const FINDING = 3;
const ENTRY = 4;

/** 2 MB a thread. */
const ENTRIES = 1 << 17;
const entries = new Int32Array(ENTRIES * ENTRY);
const current = { search: 0 };

/** Disowns every entry without clearing any, so that no search depends on the ones before it. */
export function forgetPositions(): void {
  current.search = (current.search + 1) | 0;
}

export function holds(slot: number, key: number): boolean {
  return entries[slot + KEY] === key && entries[slot + SEARCH] === current.search;
}

function storedDepth(slot: number): number {
  return entries[slot + SEARCH] === current.search ? (entries[slot + FINDING]! >> 2) & 0xff : 0;
}

/** A position has a pair of slots: the one that holds it, or else the one that took less work to fill. */
export function slotFor(frame: number, key: number): number {
  const first = (positionSpread(frame) & (ENTRIES - 2)) * ENTRY;
  const second = first + ENTRY;
  if (holds(first, key)) return first;
  return holds(second, key) || storedDepth(second) < storedDepth(first) ? second : first;
}

export function storedTurn(slot: number): number {
  return entries[slot + TURN]!;
}

/** A search counts a win's distance from its root, and the table from the position itself. */
function nearer(score: number, plies: number): number {
  return score > DECISIVE ? score + plies : score < -DECISIVE ? score - plies : score;
}

export function storedScore(slot: number, ply: number): number {
  return nearer(entries[slot + FINDING]! >> 16, 0 - ply);
}

/** Whether the entry is deep enough, and bounded the right way, to say on which side of beta the score is. */
export function settles(slot: number, depth: number, beta: number, ply: number): boolean {
  const needed = storedScore(slot, ply) >= beta ? AT_LEAST : AT_MOST;
  return storedDepth(slot) >= depth && (entries[slot + FINDING]! & needed) !== 0;
}

export function store(
  slot: number,
  key: number,
  turn: number,
  score: number,
  bound: number,
  depth: number,
  ply: number,
): void {
  entries[slot + KEY] = key;
  entries[slot + SEARCH] = current.search;
  entries[slot + TURN] = turn;
  entries[slot + FINDING] = (nearer(score, ply) << 16) | (depth << 2) | bound;
}

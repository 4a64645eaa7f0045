/** The transposition table: what is already known of a position, whatever turns led to it. */
import * as frames from '../../rules/core/frames.js';
import { DECISIVE } from '../scores.js';

const { words } = frames;

const POSITION_WORDS = frames.TURN / 4;

function mix(frame: number, multiplier: number): number {
  let hash = 0;
  for (let word = 0; word < POSITION_WORDS; word++) {
    hash = Math.imul(hash ^ words[(frame >> 2) + word]!, multiplier);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** A position's hash. A turn can change every pit, so updating a Zobrist key would save nothing. */
export function positionKey(frame: number): number {
  return mix(frame, 0x2c1b3c6d);
}

/** Independent of `positionKey`, so that the slot in a table and the key kept there are separate checks. */
function slotHash(frame: number): number {
  return mix(frame, 0x297a2d39);
}

/** What a stored score says of the true one. An exact score is both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

// An entry is four words: key, search number, turn code, then score, depth and bound packed together.
const KEY = 0;
const SEARCH = 1;
const TURN = 2;
const RESULT = 3;
const ENTRY = 4;

/** 2 MB a thread. */
const ENTRIES = 1 << 17;
const entries = new Int32Array(ENTRIES * ENTRY);
const current = { search: 0 };

/** Invalidates every entry by raising the search number, so that no search depends on an earlier one. */
export function clearTable(): void {
  current.search = (current.search + 1) | 0;
}

export function holds(slot: number, key: number): boolean {
  return entries[slot + KEY] === key && entries[slot + SEARCH] === current.search;
}

function storedDepth(slot: number): number {
  return entries[slot + SEARCH] === current.search ? (entries[slot + RESULT]! >> 2) & 0xff : 0;
}

/** A position has a pair of slots: this gives the slot that holds it, or else the slot searched less deep. */
export function slotFor(frame: number, key: number): number {
  const first = (slotHash(frame) & (ENTRIES - 2)) * ENTRY;
  const second = first + ENTRY;
  if (holds(first, key)) return first;
  return holds(second, key) || storedDepth(second) < storedDepth(first) ? second : first;
}

export function storedTurn(slot: number): number {
  return entries[slot + TURN]!;
}

/** A search counts a win's distance from its root, and the table from the position itself. */
function shiftWinDistance(score: number, plies: number): number {
  return score > DECISIVE ? score + plies : score < -DECISIVE ? score - plies : score;
}

export function storedScore(slot: number, ply: number): number {
  return shiftWinDistance(entries[slot + RESULT]! >> 16, 0 - ply);
}

/** Whether the entry is deep enough, and bounded the right way, to say on which side of beta the score is. */
export function causesCutoff(slot: number, depth: number, beta: number, ply: number): boolean {
  const needed = storedScore(slot, ply) >= beta ? AT_LEAST : AT_MOST;
  return storedDepth(slot) >= depth && (entries[slot + RESULT]! & needed) !== 0;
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
  entries[slot + RESULT] = (shiftWinDistance(score, ply) << 16) | (depth << 2) | bound;
}

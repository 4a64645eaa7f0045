/** Reading, writing and copying the frames that layout.ts describes. */
import { CHOICES, type Choice, type Turn } from '../turn.js';
import { pitIndex, ringPit, type Side } from '../board.js';
import type { Position } from '../position.js';
import type { RulesetId } from '../rulesets.js';
import * as layout from './layout.js';

export * from './layout.js';

const {
  BLOCKED,
  bytes,
  CAPTURED,
  CHOICE_COUNT_SHIFT,
  CHOICES_SHIFT,
  FLAGS,
  NORTH,
  RESERVES,
  RIGHT,
  TURN,
  words,
} = layout;

export function copyFrame(from: number, to: number): void {
  const source = from >> 2;
  const target = to >> 2;
  words[target] = words[source]!;
  words[target + 1] = words[source + 1]!;
  words[target + 2] = words[source + 2]!;
  words[target + 3] = words[source + 3]!;
  words[target + 4] = words[source + 4]!;
  words[target + 5] = words[source + 5]!;
  words[target + 6] = words[source + 6]!;
  words[target + 7] = words[source + 7]!;
  words[target + 8] = words[source + 8]!;
}

export function isFrontEmpty(ring: number): boolean {
  return (words[ring >> 2]! | words[(ring >> 2) + 1]!) === 0;
}

export function queenFlag(side: number): number {
  return 1 + (side >> 4);
}

export function addChoice(code: number, choice: number): number {
  const count = (code >> CHOICE_COUNT_SHIFT) & 7;
  return (code + (1 << CHOICE_COUNT_SHIFT)) | (choice << (CHOICES_SHIFT + 2 * count));
}

export function storePosition(position: Position, frame: number): void {
  const { seeds, reserves, queens, toMove, blocked } = position;
  bytes.set(seeds, frame);
  bytes[frame + RESERVES] = reserves.south;
  bytes[frame + RESERVES + 1] = reserves.north;
  bytes[frame + FLAGS] = (queens.south ? 1 : 0) | (queens.north ? 2 : 0) | (toMove === 'north' ? NORTH : 0);
  bytes[frame + BLOCKED] = blocked ? (pitIndex(blocked) & 15) + 1 : 0;
}

export function loadPosition(frame: number, rules: RulesetId): Position {
  const flags = bytes[frame + FLAGS]!;
  const blocked = bytes[frame + BLOCKED]!;
  const toMove = flags & NORTH ? 'north' : 'south';
  const seeds: number[] = [];
  for (let pit = 0; pit < 32; pit++) seeds.push(bytes[frame + pit]!);
  return {
    rules,
    seeds,
    toMove,
    reserves: { south: bytes[frame + RESERVES]!, north: bytes[frame + RESERVES + 1]! },
    queens: { south: (flags & 1) !== 0, north: (flags & 2) !== 0 },
    blocked: blocked ? ringPit(toMove, blocked - 1) : null,
  };
}

export function turnCode(frame: number): number {
  return words[(frame + TURN) >> 2]!;
}

export function decodeTurn(code: number, mover: Side): Turn {
  const choices: Choice[] = [];
  for (let index = 0; index < ((code >> CHOICE_COUNT_SHIFT) & 7); index++) {
    choices.push(CHOICES[(code >> (CHOICES_SHIFT + 2 * index)) & 3]!);
  }
  return {
    pit: ringPit(mover, code),
    direction: code & RIGHT ? 'R' : 'L',
    choices,
    captures: (code & CAPTURED) !== 0,
  };
}

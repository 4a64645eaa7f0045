import { decodeTurn, FRAME, loadPosition, storePosition, turnCode } from './core/frames.js';
import { expand } from './core/sowing.js';
import type { Position } from './position.js';
import { RULESETS } from './rulesets.js';
import { beginsWith, CHOICES, startOf, writeMove, type Choice, type Move, type Turn } from './turn.js';

/** Writes the position after each legal turn into the frames from the second on. Returns the offset past the last frame. */
function expandFrames(position: Position): number {
  storePosition(position, 0);
  return expand(RULESETS[position.rules], 0, FRAME);
}

export function hasLegalTurn(position: Position): boolean {
  return expandFrames(position) > FRAME;
}

/** The legal turns in the core's order: the one at index i leads to frame i + 1. */
function expandTurns(position: Position): Turn[] {
  const end = expandFrames(position);
  const turns = [];
  for (let child = FRAME; child < end; child += FRAME)
    turns.push(decodeTurn(turnCode(child), position.toMove));
  return turns;
}

/** Every complete legal turn, in the alphabetical order of their written forms. */
export function legalTurns(position: Position): Turn[] {
  return expandTurns(position).sort((one, other) => (writeMove(one) < writeMove(other) ? -1 : 1));
}

/** The different ways to begin a turn. */
export function legalStarts(position: Position): Move[] {
  const starts = legalTurns(position).map(startOf);
  return starts.filter((start, index) => index === 0 || !beginsWith(start, starts[index - 1]!));
}

/** The answers to the next question after `move` from which some legal turn follows. */
export function legalChoices(position: Position, move: Move): Choice[] {
  const turns = expandTurns(position).filter((turn) => beginsWith(turn, move));
  return CHOICES.filter((choice) => turns.some((turn) => turn.choices[move.choices.length] === choice));
}

/** The legal turn that `move` spells out in full, with the position it leads to. */
export function findTurn(position: Position, move: Move): { turn: Turn; after: Position } | undefined {
  const turns = expandTurns(position);
  const index = turns.findIndex(
    (turn) => beginsWith(turn, move) && turn.choices.length === move.choices.length,
  );
  const turn = turns[index];
  return turn && { turn, after: loadPosition((index + 1) * FRAME, position.rules) };
}

/** The position after a complete turn. Throws if it is not one of `legalTurns`. */
export function applyTurn(position: Position, turn: Move): Position {
  const found = findTurn(position, turn);
  if (!found) throw new RangeError(`${writeMove(turn)} is not a legal turn`);
  return found.after;
}

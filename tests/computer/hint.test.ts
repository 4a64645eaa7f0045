import { expect, test } from 'vitest';
import { findHint } from '../../src/computer/hint.js';
import { winsWithin, type Hint, type HintReason } from '../../src/computer/index.js';
import { turnsNeeded } from '../../src/computer/proof.js';
import { situationOf } from '../../src/computer/situation.js';
import {
  applyTurn,
  beginsWith,
  currentPosition,
  legalTurns,
  opponent,
  RULESET_IDS,
  startOf,
  writeMove,
  type Game,
  type Move,
  type Position,
  type Turn,
} from '../../src/rules/index.js';
import { seedsHeld } from './minimax.js';
import { finishedGames, momentsOf } from './positions.js';

/** Longer claims would take the exhaustive proof too long. */
const PROVABLE_TURNS = 4;

function hintFor(game: Game, pending: Move | null = null): Hint {
  return findHint(situationOf(game), pending, (nodes) => nodes >= 8000);
}

const moments = RULESET_IDS.flatMap((rules) => finishedGames(rules, 6)).flatMap(momentsOf);
const hints = moments.map((game) => ({ position: currentPosition(game), ...hintFor(game) }));

interface Case<Kind> extends Hint {
  readonly reason: Extract<HintReason, { kind: Kind }>;
  readonly position: Position;
  readonly others: readonly Turn[];
}

function casesOf<Kind extends HintReason['kind']>(kind: Kind): Case<Kind>[] {
  const found = hints.filter(({ reason }) => reason.kind === kind);
  expect(found.length).toBeGreaterThan(0);
  return found.map((hint) => ({
    ...hint,
    others: legalTurns(hint.position).filter((turn) => writeMove(turn) !== writeMove(hint.turn)),
  })) as Case<Kind>[];
}

function seedsGained(position: Position, line: readonly Turn[], turns: number): number {
  const after = line.slice(0, 2 * turns).reduce(applyTurn, position);
  return seedsHeld(after, position.toMove) - seedsHeld(position, position.toMove);
}

function keepsQueen(position: Position, turn: Turn): boolean {
  const after = applyTurn(position, turn);
  const outcomes = [after, ...legalTurns(after).map((reply) => applyTurn(after, reply))];
  return outcomes.every(({ queens }) => queens[position.toMove]);
}

test('"wins in so many" wins in that many, and no turn wins sooner', () => {
  for (const { position, turn, reason } of casesOf('wins')) {
    if (reason.turns > PROVABLE_TURNS) continue;
    expect(winsWithin(position, turn, reason.turns)).toBe(true);
    expect(turnsNeeded(position, reason.turns)).toBe(reason.turns);
  }
});

test('"resists" holds out that long, and no turn longer', () => {
  for (const { position, turn, others, reason } of casesOf('resists')) {
    if (reason.turns > PROVABLE_TURNS) continue;
    const lasts = (played: Turn): number => turnsNeeded(applyTurn(position, played), reason.turns);
    expect(lasts(turn)).toBe(reason.turns);
    expect(Math.max(...others.map(lasts))).toBeLessThanOrEqual(reason.turns);
  }
});

test('"the only defence" is the one turn that does not lose within three', () => {
  for (const { position, turn, others } of casesOf('only-defence')) {
    const holding = [turn, ...others].filter((played) => turnsNeeded(applyTurn(position, played), 3) > 3);
    expect(holding).toEqual([turn]);
  }
});

test('"the only turn" has no other', () => {
  for (const { others } of casesOf('only-turn')) expect(others).toEqual([]);
});

test('"takes the queen" takes her', () => {
  for (const { position, turn } of casesOf('takes-queen')) {
    const victim = opponent(position.toMove);
    expect([position.queens[victim], applyTurn(position, turn).queens[victim]]).toEqual([true, false]);
  }
});

test('"saves your queen" keeps her, where another turn would not', () => {
  for (const { position, turn, others } of casesOf('saves-queen')) {
    expect(keepsQueen(position, turn)).toBe(true);
    expect(others.every((other) => keepsQueen(position, other))).toBe(false);
  }
});

test('seeds won or lost are those that change hands along the line', () => {
  for (const { position, line, reason } of casesOf('wins-seeds')) {
    expect(line.length).toBeGreaterThanOrEqual(2 * reason.turns);
    expect(seedsGained(position, line, reason.turns)).toBe(reason.seeds);
  }
  for (const { position, line, reason } of casesOf('limits-loss')) {
    expect(seedsGained(position, line, Math.min(3, line.length >> 1))).toBe(-reason.seeds);
  }
});

test('in the middle of a turn, the hint goes on from what was chosen', () => {
  const begun = moments.slice(0, 40).flatMap((game) => {
    const turn = legalTurns(currentPosition(game)).find(({ choices }) => choices.length > 0);
    return turn ? [{ game, start: startOf(turn) }] : [];
  });
  expect(begun.length).toBeGreaterThan(5);
  for (const { game, start } of begun) expect(beginsWith(hintFor(game, start).turn, start)).toBe(true);
});

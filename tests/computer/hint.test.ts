import { expect, test } from 'vitest';
import { findHint } from '../../src/computer/hint.js';
import { factOf, favours, IDEAS } from '../../src/computer/ideas.js';
import type { Hint, HintReason } from '../../src/computer/index.js';
import { sureGain } from '../../src/computer/proof.js';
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
import { canHold, canWinIn } from './exhaustive.js';
import { seedsHeld } from './minimax.js';
import { finishedGames, gameFrom, momentsOf } from './positions.js';

/** Longer claims would take the exhaustive proof too long. */
const PROVABLE_TURNS = 3;

function hintFor(game: Game, pending: Move | null = null): Hint {
  return findHint(situationOf(game), pending, (nodes) => nodes >= 8000);
}

const moments = RULESET_IDS.flatMap((rules) => finishedGames(rules, 3)).flatMap(momentsOf);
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

function opponentWins(position: Position, turn: Turn, turns: number): boolean {
  return canWinIn(applyTurn(position, turn), opponent(position.toMove), turns);
}

function isSureToGain(position: Position, turn: Turn, seeds: number, turns: number): boolean {
  const { toMove } = position;
  return canHold(applyTurn(position, turn), toMove, seedsHeld(position, toMove) + seeds, 2 * turns - 1);
}

test('chances are certain exactly when the result is forced, in several hundred hints', () => {
  expect(hints.length).toBeGreaterThan(400);
  for (const { reason, chances } of hints.filter(({ reason }) => reason.kind !== 'only-turn')) {
    expect([chances === 100, chances === 0]).toEqual([reason.kind === 'wins', reason.kind === 'resists']);
  }
});

test('"wins in so many" wins in that many, and no turn wins sooner', () => {
  for (const { position, turn, reason } of casesOf('wins')) {
    if (reason.turns > PROVABLE_TURNS) continue;
    expect(canWinIn(applyTurn(position, turn), position.toMove, reason.turns - 1)).toBe(true);
    expect(canWinIn(position, position.toMove, reason.turns - 1)).toBe(false);
  }
});

test('"resists" holds out that long, and no turn longer', () => {
  for (const { position, turn, others, reason } of casesOf('resists')) {
    if (reason.turns > PROVABLE_TURNS) continue;
    expect(opponentWins(position, turn, reason.turns - 1)).toBe(false);
    expect([turn, ...others].filter((played) => !opponentWins(position, played, reason.turns))).toEqual([]);
  }
});

test('"the only defence" is the one turn that does not lose that soon', () => {
  for (const { position, turn, others, reason } of casesOf('only-defence')) {
    expect([turn, ...others].filter((played) => !opponentWins(position, played, reason.turns))).toEqual([
      turn,
    ]);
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

test('seeds said to be won are won against every reply, and along the line shown', () => {
  for (const { position, turn, line, reason } of casesOf('wins-seeds')) {
    expect(isSureToGain(position, turn, reason.seeds, reason.turns)).toBe(true);
    expect(seedsGained(position, line, reason.turns)).toBeGreaterThanOrEqual(reason.seeds);
  }
});

test('an idea sets the hinted turn against another, with the figures of those two turns', () => {
  const explained = hints.flatMap(({ position, turn, idea }) => (idea ? [{ position, turn, ...idea }] : []));
  expect(new Set(explained.map(({ idea }) => idea))).toEqual(new Set(IDEAS));
  for (const { position, turn, idea, better, worse } of explained) {
    expect([better, worse]).toEqual([factOf(idea, position, turn), factOf(idea, position, worse.turn)]);
    expect(favours(idea, better, worse)).toBe(true);
  }
});

test('no seeds are promised where the line gains some but the opponent can force a loss', () => {
  const game = gameFrom(
    '0,0,0,0,0,0,0,0/0,1,0,0,0,8,0,1/0,1,3,0,3,0,1,3/1,4,0,4,1,5,5,5 S 9,9 - -',
    'zanzibar',
  );
  const position = currentPosition(game);
  const turn = legalTurns(position).find((turn) => writeMove(turn) === 'A8R')!;
  expect([-2, -1].map((seeds) => isSureToGain(position, turn, seeds, 3))).toEqual([true, false]);
  expect(sureGain(position, turn, 3)).toBe(-2);
  for (const nodes of [8000, 100_000]) {
    expect(findHint(situationOf(game), null, (visited) => visited >= nodes).reason.kind).not.toBe(
      'wins-seeds',
    );
  }
});

test('in the middle of a turn, the hint goes on from what was chosen', () => {
  const begun = moments.slice(0, 80).flatMap((game) => {
    const turn = legalTurns(currentPosition(game)).find(({ choices }) => choices.length > 0);
    return turn ? [{ game, start: startOf(turn) }] : [];
  });
  expect(begun.length).toBeGreaterThan(5);
  for (const { game, start } of begun) expect(beginsWith(hintFor(game, start).turn, start)).toBe(true);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomGame } from '../../harness/games.js';
import { wordRefusal, type Reasoned } from '../../src/language/refusals.js';
import { LANGUAGES, translator } from '../../src/language/translate.js';
import {
  applyTurn,
  gameOutcome,
  legalTurns,
  PITS,
  positionOutcome,
  readMove,
  readPosition,
  readRecord,
  readTurn,
  resultFor,
  RULESET_IDS,
  TOTAL_SEEDS,
  traceMove,
  writeMove,
  writePosition,
  writeRecord,
  type Position,
  type Result,
} from '../../src/rules/index.js';
import { valueOf } from '../support/games.js';

fc.configureGlobal({ seed: 1994, numRuns: 200 });

const rulesets = fc.constantFrom(...RULESET_IDS);
const games = fc.tuple(rulesets, fc.nat()).map(([rules, seed]) => randomGame(rules, seed));
const played = fc
  .tuple(games, fc.nat())
  .map(([{ positions }, index]) => positions[index % positions.length]!);

/** Fikiri positions that no game need reach: each seed is dropped in any pit. */
const scattered = fc
  .tuple(rulesets, fc.array(fc.nat(31), { minLength: TOTAL_SEEDS, maxLength: TOTAL_SEEDS }))
  .map(([rules, drops]): Position => ({
    rules,
    seeds: PITS.map((_, pit) => drops.filter((drop) => drop === pit).length),
    toMove: 'south',
    reserves: { south: 0, north: 0 },
    queens: { south: false, north: false },
    blocked: null,
  }));
const positions = fc.oneof(played, scattered);

const seedsOf = ({ seeds, reserves }: Position) =>
  seeds.reduce((sum, count) => sum + count, reserves.south + reserves.north);

it('keeps 64 seeds, after every turn and at every step of it', () => {
  fc.assert(
    fc.property(positions, (position) => {
      for (const turn of legalTurns(position)) {
        const { steps, after } = traceMove(position, turn);
        expect(new Set([seedsOf(after), ...steps.map(({ board, hand }) => seedsOf(board) + hand)])).toEqual(
          new Set([64]),
        );
        expect(steps.at(-1)!.board.seeds).toEqual(applyTurn(position, turn).seeds);
      }
    }),
  );
});

it('gives every position a turn or a result, never both', () => {
  fc.assert(
    fc.property(
      positions,
      (position) => legalTurns(position).length > 0 === (positionOutcome(position) === null),
    ),
  );
});

it('reads back every position and turn that it writes', () => {
  fc.assert(
    fc.property(positions, (position) => {
      expect(valueOf(readPosition(writePosition(position), position.rules))).toEqual(position);
      for (const turn of legalTurns(position))
        expect(valueOf(readTurn(position, writeMove(turn)))).toEqual(turn);
    }),
  );
});

it('reads back every record that it writes, whatever the names and the start', () => {
  const names = fc.string({ unit: fc.constantFrom(...'ab "\\]{}[é*1.') }).map((name) => name.trim());
  fc.assert(
    fc.property(games, fc.nat(5), names, (whole, skipped, South) => {
      const game = { turns: whole.turns.slice(skipped), positions: whole.positions.slice(skipped) };
      const outcome = gameOutcome(game);
      const record = { game, result: outcome ? resultFor(outcome.winner) : ('*' as const), tags: { South } };
      expect(valueOf(readRecord(writeRecord(record)))).toEqual({
        ...record,
        rulesGuessed: false,
        warnings: [],
      });
    }),
    { numRuns: 60 },
  );
});

/** A refusal must have its words, with every fact they need, in every language. */
function expectClear(result: Result<unknown, Reasoned>) {
  if (result.ok) return;
  for (const language of LANGUAGES) {
    expect(wordRefusal(result.refusal, translator(language), String)).toMatch(/^[^]{15,1500}$/);
  }
}

const noise = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom(...'{}[]"\\/,.-*=> \n0189abLRSNQq'),
);

/** A valid text with a few pieces cut out or put in. */
function damaged(texts: fc.Arbitrary<string>) {
  return fc
    .tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), { minLength: 1, maxLength: 4 }))
    .map(([text, edits]) =>
      edits.reduce((sofar, [at, cut, put]) => {
        const index = at % (sofar.length + 1);
        return sofar.slice(0, index) + put + sofar.slice(index + cut);
      }, text),
    );
}

it('answers any typed move with a legal move or a clear refusal', () => {
  const typed = fc.oneof(
    fc.stringMatching(/^[abAB]?[0-9]? ?[LRgd<>+=*←]{0,4}$/),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'ab36 .-—(⇤⇥<>+\u0301', 'sow', 'left', 'take', 'six', 'la') }),
  );
  fc.assert(
    fc.property(positions, fc.array(typed, { minLength: 30, maxLength: 30 }), (position, texts) => {
      for (const text of texts) {
        const read = readMove(position, text);
        expectClear(read);
        expectClear(readTurn(position, text));
        if (read.ok) expect(traceMove(position, read.value).steps).not.toEqual([]);
      }
    }),
  );
});

it('answers a damaged position with a possible one or a clear refusal', () => {
  fc.assert(
    fc.property(damaged(positions.map(writePosition)), rulesets, (text, rules) => {
      const read = readPosition(text, rules);
      expectClear(read);
      if (read.ok) expect(seedsOf(read.value)).toBe(TOTAL_SEEDS);
    }),
    { numRuns: 600 },
  );
});

it('answers a damaged record with a game or a clear refusal', () => {
  const records = games.map((game) => writeRecord({ game, result: '*', tags: { South: 'A', North: 'B' } }));
  fc.assert(
    fc.property(fc.oneof(damaged(records), fc.string({ unit: 'binary' })), (text) =>
      expectClear(readRecord(text)),
    ),
  );
});

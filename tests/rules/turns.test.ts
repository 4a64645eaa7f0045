import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { longestGame } from '../../harness/games.js';
import {
  applyTurn,
  gameAfter,
  gameOutcome,
  legalTurns,
  MAX_TURNS,
  newGame,
  perft,
  positionOutcome,
  readPosition,
  readTurn,
  startPosition,
  writeMove,
  writePosition,
  type RulesetId,
} from '../../src/rules/index.js';
import { valueOf, WIN_IN_ONE } from '../support/games.js';

it.each<[RulesetId, number[]]>([
  ['comoros', [4, 14, 51, 244, 1028, 4637, 21414, 101940, 509772, 2716283, 15427576]],
  ['zanzibar', [4, 14, 38, 124, 405, 1430, 5655, 23270, 105704, 494462, 2439001]],
  ['kujifunza', [16, 108, 500, 1902, 6550, 23442, 84200, 319524]],
  ['mayotte', [4, 14, 38, 125, 430, 1590, 6376, 26285, 118412, 548671]],
])('counts the turns of %s to each depth', (rules, counts) => {
  expect(counts.map((_, index) => perft(startPosition(rules), index + 1))).toEqual(counts);
});

it.each(['turns.jsonl', 'turns-mayotte.jsonl'])(
  'agrees with a separate implementation on all of %s',
  (file) => {
    const reference = readFileSync(new URL(`reference/${file}`, import.meta.url), 'utf8');
    for (const line of reference.trim().split('\n')) {
      const { rules, position: text, turns, case: name } = JSON.parse(line);
      const position = valueOf(readPosition(text, rules));
      const found = legalTurns(position).map((turn) => [
        writeMove(turn),
        writePosition(applyTurn(position, turn)),
      ]);
      expect(Object.fromEntries(found), `${rules}, ${name}: ${text}`).toEqual(turns);
    }
  },
);

describe('the end', () => {
  const after = (text: string, turn: string, rules?: RulesetId) => {
    const position = valueOf(readPosition(text, rules));
    return applyTurn(position, valueOf(readTurn(position, turn)));
  };

  it('puts the seeds of the winning capture in the capturing pit', () => {
    const end = after(WIN_IN_ONE, 'A6L');
    expect(writePosition(end)).toBe(
      '1,2,1,1,3,1,2,1/0,0,0,0,0,0,0,0/1,6,0,1,9,2,0,3/2,1,3,0,2,1,1,1 N 9,10 Q -',
    );
    expect(positionOutcome(end)).toEqual({ winner: 'south', reason: 'front-row-empty' });
  });

  it('is lost by a player with single seeds alone in fikiri', () => {
    const position = valueOf(
      readPosition('9,9,9,9,9,9,0,0/7,0,0,0,0,0,0,0/0,1,0,1,0,0,0,0/1,0,0,0,0,0,0,0 S 0,0 - -'),
    );
    expect(positionOutcome(position)).toEqual({ winner: 'north', reason: 'no-legal-turn' });
  });

  it('is a draw at the third occurrence of a position, and not at the second', () => {
    const [start, other] = [startPosition(), applyTurn(startPosition(), legalTurns(startPosition())[0]!)];
    const game = (positions: (typeof start)[]) => ({ ...newGame(start), positions });
    expect(gameOutcome(game([start, other, start, other]))).toBeNull();
    expect(gameOutcome(game([start, other, start, other, start]))).toEqual({
      winner: null,
      reason: 'repetition',
    });
  });

  it('is a draw after 500 turns', () => {
    const game = longestGame('comoros');
    expect(gameOutcome(gameAfter(game, MAX_TURNS - 1))).toBeNull();
    expect(gameOutcome(game)).toEqual({ winner: null, reason: 'turn-limit' });
  });
});

it('blocks the one threatened pit in zanzibar, and not in comoros', () => {
  const text = '4,5,2,1,0,1,0,5/0,11,2,1,5,7,2,5/0,0,0,0,0,1,0,0/2,3,0,0,3,2,2,0 S 0,0 - -';
  const [zanzibar, comoros] = (['zanzibar', 'comoros'] as const).map((rules) => {
    const position = valueOf(readPosition(text, rules));
    return applyTurn(position, valueOf(readTurn(position, 'B1L')));
  });
  expect([zanzibar!.blocked, comoros!.blocked]).toEqual(['a7', null]);
  expect(legalTurns(zanzibar!).map(({ pit }) => pit)).not.toContain('a7');
});

import { describe, expect, it } from 'vitest';
import { startOfRow } from '../../src/games/stored-history.js';
import {
  readMove,
  readPosition,
  readTurn,
  writeMove,
  writePosition,
  type RulesetId,
} from '../../src/rules/index.js';
import { OPENING, valueOf } from '../support/games.js';

const at = (text: string, rules?: RulesetId) => valueOf(readPosition(text, rules));

const CAPTURES = at('0,0,0,0,0,0,0,0/0,0,2,6,0,0,3,0/0,0,1,0,7,0,1,0/1,1,0,0,0,0,0,0 S 21,21 Qq -');
const NEAR_QUEEN = at('0,0,0,0,0,0,0,0/0,2,0,6,0,0,2,0/0,0,1,0,6,0,0,3/0,0,0,0,0,0,0,0 S 22,22 Qq -');
const FIKIRI = at('4,5,4,3,5,4,5,4/0,2,1,0,3,0,4,0/2,0,1,0,0,0,1,0/1,1,2,3,3,2,3,1 S 0,0 - -');
const LONE_END = '9,9,9,9,9,9,0,0/0,0,0,7,0,0,0,0/3,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 S 0,0 - -';

describe('a move', () => {
  it.each([
    ...['A3L', 'a3l', '3L*', '3 G', '3←', '3 ⬅️', ' 3  left ', '3 GAUCHE', '３\u00a0L'].map((text) => [
      text,
      'A3L',
    ]),
    ...['3D', '3→', '3➡️', '3 right', 'a3 droite'].map((text) => [text, 'A3R']),
    ...['3R>', '3 right sow', '3 droite semer'].map((text) => [text, 'A3R>']),
    ...['3R=', '3R=*', '3 r stay', '3d rester'].map((text) => [text, 'A3R=']),
  ])('reads %j as %s', (text, move) => {
    expect(writeMove(valueOf(readMove(NEAR_QUEEN, text)))).toBe(move);
  });

  it('may leave out a letter that is forced, and in a record a final stay', () => {
    expect(writeMove(valueOf(readMove(CAPTURES, '7')))).toBe('A7R');
    expect(writeMove(valueOf(readTurn(NEAR_QUEEN, '3R')))).toBe('A3R=*');
  });

  it.each([
    [NEAR_QUEEN, '3', 'which-direction'],
    [NEAR_QUEEN, '9L', 'unreadable'],
    [NEAR_QUEEN, '5L', 'queen-on-first-turn'],
    [NEAR_QUEEN, '3LL', 'nothing-to-choose'],
    [NEAR_QUEEN, '3RL', 'choose-queen'],
    [CAPTURES, '7L', 'forced-end'],
    [CAPTURES, '5L', 'must-capture'],
    [CAPTURES, 'B1L', 'place-in-front'],
    [FIKIRI, '7R', 'single-seed'],
    [FIKIRI, '1R=', 'choose-end'],
    [at(LONE_END), '1L', 'lone-end-pit'],
    [
      at('9,9,9,9,9,9,0,0/0,0,0,6,0,0,0,0/0,2,0,0,0,0,0,0/0,0,0,0,2,0,0,0 S 0,0 - -'),
      'B5L',
      'front-row-first',
    ],
    [at(OPENING, 'zanzibar'), '5L', 'strong-queen'],
    [at(OPENING, 'mayotte'), '5L', 'queen-not-alone'],
    [at(LONE_END, 'mayotte'), '1L', 'empties-front-row'],
  ])('names the rule that it breaks (%#: $1, $2)', (position, text, reason) => {
    expect(readMove(position, text)).toMatchObject({ refusal: { reason } });
  });
});

describe('a position', () => {
  it.each([
    ` ${OPENING}\r`,
    OPENING.replaceAll(',', ', '),
    OPENING.toLowerCase(),
    `"${OPENING.replace(/-$/, '–')}"`,
  ])('reads %j', (text) => expect(writePosition(at(text))).toBe(OPENING));

  it.each([
    ['6,2,2', '6,2,3', { reason: 'position-seeds', seeds: 65 }],
    [' S ', ' N ', { reason: 'position-reserve-turn' }],
    ['22,22', '23,21', { reason: 'position-reserve-size' }],
    ['0,6,2,2', '6,0,2,2', { reason: 'position-empty-queen', pit: 'A5' }],
    ['Qq -', 'Qq A5', { reason: 'position-blocked' }],
    [' S ', ' W ', { reason: 'position-side', text: 'W' }],
    ['0,2,2,6,', '2,2,6,', { reason: 'position-rows' }],
    [' Qq', '', { reason: 'position-fields' }],
  ])('is refused with %j as %j', (part, wrong, refusal) => {
    expect(readPosition(OPENING.replace(part, wrong))).toMatchObject({ refusal });
  });

  it.each([
    ['a strong queen', '0,0,0,0,6,2,0,0', 'Q', false],
    ['a queen of five', '0,0,0,0,5,3,0,0', 'Q', true],
    ['a fallen queen', '0,0,0,0,6,2,0,0', '-', true],
    ['the only occupied front pit', '0,0,0,0,8,0,0,0', '-', false],
    ['the only front pit of two or more', '0,0,0,0,7,1,0,0', '-', false],
  ])('may block %s (%s %s): %s, though a saved game always opens', (_, front, queens, allowed) => {
    const text = `9,9,9,9,9,9,0,0/0,0,0,0,2,0,0,0/${front}/0,0,0,0,0,0,0,0 S 0,0 ${queens} A5`;
    const read = { value: { blocked: 'A5' } };
    const refused = { refusal: { reason: 'position-never-blocked', pit: 'A5' } };
    expect(readPosition(text, 'zanzibar')).toMatchObject(allowed ? read : refused);
    expect(startOfRow({ start: text, rules: 'zanzibar' }).blocked).toBe('A5');
  });
});

import { describe, expect, it } from 'vitest';
import { randomGame } from '../../harness/games.js';
import {
  decodeText,
  MAX_RECORD_BYTES,
  readMove,
  readPosition,
  readRecord,
  readTurn,
  writeMove,
  writePosition,
  type RulesetId,
} from '../../src/rules/index.js';
import { OPENING, valueOf, written } from '../support/games.js';

const at = (text: string, rules?: RulesetId) => valueOf(readPosition(text, rules));

const CAPTURES = at('0,0,0,0,0,0,0,0/0,0,2,6,0,0,3,0/0,0,1,0,7,0,1,0/1,1,0,0,0,0,0,0 S 21,21 Qq -');
const NEAR_QUEEN = at('0,0,0,0,0,0,0,0/0,2,0,6,0,0,2,0/0,0,1,0,6,0,0,3/0,0,0,0,0,0,0,0 S 22,22 Qq -');
const FIKIRI = at('4,5,4,3,5,4,5,4/0,2,1,0,3,0,4,0/2,0,1,0,0,0,1,0/1,1,2,3,3,2,3,1 S 0,0 - -');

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
    [NEAR_QUEEN, '3>', 'which-direction'],
    [NEAR_QUEEN, '9L', 'unreadable'],
    [NEAR_QUEEN, '5L', 'queen-on-first-turn'],
    [NEAR_QUEEN, '3LL', 'nothing-to-choose'],
    [NEAR_QUEEN, '3RL', 'choose-queen'],
    [CAPTURES, '7L', 'forced-end'],
    [CAPTURES, '5L', 'must-capture'],
    [CAPTURES, 'B1L', 'place-in-front'],
    [FIKIRI, '7R', 'single-seed'],
    [FIKIRI, '1R=', 'choose-end'],
    [at('9,9,9,9,9,9,0,0/0,0,0,7,0,0,0,0/3,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 S 0,0 - -'), '1L', 'lone-end-pit'],
    [
      at('9,9,9,9,9,9,0,0/0,0,0,6,0,0,0,0/0,2,0,0,0,0,0,0/0,0,0,0,2,0,0,0 S 0,0 - -'),
      'B5L',
      'front-row-first',
    ],
    [at(OPENING, 'zanzibar'), '5L', 'strong-queen'],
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
});

describe('a record', () => {
  const CLEAN = '[Rules "comoros"]\n[South "Zaïna"]\n\n1. A6L* a5R 2. A3L a8R= *\n';
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  it.each([
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['a BOM', `\ufeff${CLEAN}`],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16 with no BOM', utf16(CLEAN)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['curly quotes', CLEAN.replace(/"(.*)"/g, '“$1”')],
    ['a title', `Finale 2 : A contre B\n${CLEAN}`],
    ['comments', CLEAN.replace('a5R', '{or a6L,\nthen 2. A7R} a5R{!}')],
    ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['no move numbers', CLEAN.replace(/\d\. /g, '')],
    ['numbers against their turns', CLEAN.replace(/\. /g, '.')],
    ['no final stay', CLEAN.replace('=', '')],
  ])('reads the same with %s', (_, saved) => {
    expect(readRecord(decodeText(Buffer.from(saved)))).toEqual({
      ok: true,
      value: valueOf(readRecord(CLEAN)),
    });
  });

  it.each([CLEAN.toUpperCase(), CLEAN.toLowerCase(), 'Our game\nA6L a5R A3L a8R'])(
    'reads the turns of %j',
    (text) => {
      expect(written(valueOf(readRecord(text)).game)).toBe('A6L* a5R A3L a8R=');
    },
  );

  it.each([
    ['A6L a5R', 'comoros'],
    [written(randomGame('zanzibar', 1)), 'zanzibar'],
    ['B7R', 'kujifunza'],
  ])('finds the rules of %j', (text, rules) => {
    const { rulesGuessed, game } = valueOf(readRecord(text));
    expect([rulesGuessed, game.positions[0]!.rules]).toEqual([true, rules]);
  });

  it.each([
    ['1. A6L a5R 2. A7R', { reason: 'record-turn', number: 2, side: 'south', legal: ['A3L', 'A3R'] }],
    ['1. A9L a5R', { reason: 'record-turn', number: 1, text: 'A9L' }],
    ['[Rules "oware"] A6L', { reason: 'record-rules', text: 'oware' }],
    ['[Result "1-0"] A6L 0-1', { reason: 'record-wrong-result' }],
    ['', { reason: 'record-empty' }],
    [' '.repeat(MAX_RECORD_BYTES + 1), { reason: 'record-too-large' }],
  ])('is refused (%#)', (text, refusal) => {
    expect(readRecord(text)).toMatchObject({ refusal });
  });

  it.each(['[', '{', '[a "', '1.', '\\', 'x\n', '"]'])('refuses a megabyte of %j', (piece) => {
    expect(readRecord(piece.repeat(MAX_RECORD_BYTES / piece.length)).ok).toBe(false);
  });
});

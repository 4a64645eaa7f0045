import { describe, expect, test } from 'vitest';
import { randomGame, tracesOf } from '../../harness/games.js';
import { LANGUAGES, translator } from '../../src/language/translate.js';
import { boardAltText, boardText, type Scene } from '../../src/render/index.js';
import { sayPits, spokenBoard } from '../../src/render/spoken-board.js';
import { PITS, RULESET_IDS, startPosition } from '../../src/rules/index.js';
import {
  AT_AN_END,
  AT_THE_QUEEN,
  CAPTURE,
  en,
  fr,
  OPENING,
  openingWith,
  sceneAfter,
  TWO_WAYS,
} from './scenes.js';

const KUJIFUNZA: Scene = { position: startPosition('kujifunza'), bottom: 'south' };
const TIMED: Scene = { ...OPENING, clocks: { south: 125_000, north: 59_999 } };

describe('alt text', () => {
  test('gives the whole position', () => {
    expect(boardAltText(OPENING, en)).toBe(
      'South to play. Comoros · first phase. ' +
        'South: front row A1 to A8: 0, 0, 0, 0, 6, 2, 2, 0; back row B1 to B8: 0, 0, 0, 0, 0, 0, 0, 0. ' +
        'Reserve: 22. Queen A5 stands. ' +
        'North: front row a1 to a8: 0, 0, 0, 0, 6, 2, 2, 0; back row b1 to b8: 0, 0, 0, 0, 0, 0, 0, 0. ' +
        'Reserve: 22. Queen a5 stands. Can be played: A6, A7.',
    );
  });

  test('keeps the position and the marks under an overlong caption', () => {
    const text = boardAltText({ ...sceneAfter(CAPTURE), caption: 'mot '.repeat(400), highlight: PITS }, fr);
    expect(text.length).toBeLessThanOrEqual(1024);
    expect(text).toMatch(/La reine a5 est tombée.*b2, b1\.$/);
  });
});

describe('text board', () => {
  test('is turned to the side at the bottom, and keeps its columns round the queens', () => {
    const position = { ...openingWith({ A5: 12, A4: 40, b1: 10 }), queens: { south: true, north: false } };
    expect(boardText({ position, bottom: 'north', playable: ['A6'] }, en).split('\n')).toEqual([
      'South to play',
      'Comoros · first phase',
      '',
      '           South · reserve 22',
      '     8  7  6  5  4  3  2  1',
      '  +-------------------------+',
      'B |  0  0  0  0  0  0  0  0 |',
      'A |  0  2  2[12]40  0  0  0 |',
      '  +-------------------------+',
      'a |  0  0  0  0( 6) 2  2  0 |',
      'b | 10  0  0  0  0  0  0  0 |',
      '  +-------------------------+',
      '     1  2  3  4  5  6  7  8',
      'North · reserve 22',
      '',
      '[ ] queen  ( ) fallen queen',
      'Can be played: A6.',
    ]);
  });
});

describe('spoken board', () => {
  test('gives facing pits together, with counts in words', () => {
    const position = { ...openingWith({ A3: 4, b1: 21, b4: 1 }), queens: { south: true, north: true } };
    expect(spokenBoard({ position, bottom: 'south' }, en).split('\n')).toEqual([
      'South to play. Comoros · first phase. You sit on the South side.',
      'Reserves: twenty-two for you, twenty-two for North.',
      'Your 1: empty, facing none.',
      'Your 2: empty, facing two in North 7.',
      'Your 3: four seeds, facing two in North 6.',
      'Your 4: empty, facing six in North 5, the queen.',
      'Your 5, the queen: six seeds, facing none.',
      'Your 6: two seeds, facing none.',
      'Your 7: two seeds, facing none.',
      'Your 8: empty, facing none.',
      'Your back row: empty.',
      "North's back row: twenty-one in pit 1, one in pit 4.",
      'Can be played: your 3.',
    ]);
  });

  test.each(LANGUAGES)('tells no two pits apart by letter case, in %s', (language) => {
    const t = translator(language);
    expect(new Set(PITS.map((pit) => sayPits(pit, 'north', t).toLowerCase())).size).toBe(PITS.length);
    expect(spokenBoard({ ...sceneAfter(AT_AN_END), highlight: PITS }, t)).not.toMatch(/\b[ab][1-8]\b/i);
  });

  test('gives the clocks in minutes and seconds', () => {
    expect(spokenBoard(TIMED, en)).toContain(
      "Your clock: 2 minutes 5 seconds, running.\nNorth's clock: 59 seconds.",
    );
  });

  test('tells the last turn, since a board may come without small print', () => {
    expect(spokenBoard(sceneAfter(CAPTURE), en)).toContain(
      'Last turn: from your 4. Entry at your 1, clockwise. Took 2 from North 5. Ended in your 2.',
    );
  });

  test('says directions in words', () => {
    expect(sayPits('A6 →, ⇤ A4, sow left (←) or right (→), 50% → 30%', 'south', en)).toBe(
      'your 6 to the right, to the left your 4, sow left or right, 50% → 30%',
    );
  });

  test('leaves written moves, links and mentions alone', () => {
    const kept = '`A3` <@1> https://example.org/a3 A3R';
    expect(sayPits(`b2 ${kept}`, 'south', fr)).toBe(`Nord arrière 2 ${kept}`);
  });
});

describe.each(Object.entries({ boardAltText, boardText }))('%s', (_, write) => {
  const words = (scene: Scene, t = en): string => write(scene, t).replace(/\s+/g, ' ');

  test.each<[string, Scene, RegExp]>([
    [
      'the last turn',
      sceneAfter(CAPTURE),
      /Last turn: A4L, from A4\. Entry at A1, clockwise\. Took 2 from a5\. Ended in A2\./,
    ],
    [
      'the choice of an end',
      sceneAfter(AT_AN_END),
      /^South: at which end\?.*Took 5 from a3 \(3\), a6 \(2\)\. In hand: 2\. Ends: A1, A8\.$/,
    ],
    ['the choice at the queen', sceneAfter(AT_THE_QUEEN), /^North: stay or sow on\?.*At the queen: a5\.$/],
    ['a blocked pit', { ...OPENING, position: { ...OPENING.position, blocked: 'A7' } }, /Blocked: A7\./],
    ['a win', { ...OPENING, result: { winner: 'north' } }, /^North wins(?!.*Can be played)/],
    ['the clocks', TIMED, /South's clock: 2:05, running\. North's clock: 0:59\./],
    ['stopped clocks', { ...TIMED, result: { winner: null } }, /South's clock: 2:05\. North/],
    [
      'where the last of several captures entered',
      sceneAfter(TWO_WAYS),
      /Entry at A8, anticlockwise\..* Last entry at A1, clockwise\./,
    ],
    [
      'one sowing',
      { ...sceneAfter(TWO_WAYS), sowing: 0 },
      /One sowing of A6RL\S*, from A6\. Entry at A8, anticlockwise\. Took 3 from a3\. Ended in A6\./,
    ],
    ['a draw', { ...OPENING, result: { winner: null } }, /^Draw/],
    ['a game called off', { ...OPENING, result: 'called-off' }, /^Game called off/],
    ['a lesson', { ...OPENING, caption: 'Sow!', highlight: ['a5'] }, /^Sow! Comoros.*Marked: a5\./],
    ['kujifunza, with no queen, reserve or phase', KUJIFUNZA, /^(?!.*(queen|reserve|phase|\[)).*Kujifunza/i],
  ])('tells %s', (_name, scene, expected) => {
    expect(words(scene)).toMatch(expected);
  });

  test('asks nothing once a game has ended at a question', () => {
    expect(words({ ...sceneAfter(AT_AN_END), result: { winner: 'north' } })).toMatch(
      /^North wins.*In hand: 2\.$/,
    );
  });

  test('speaks French', () => {
    expect(words(sceneAfter(CAPTURE), fr)).toMatch(/^À Nord de jouer.*sens horaire\. Prise de 2 en a5\./);
  });
});

test.each(LANGUAGES)('whole games fit a phone, and need no cut in their alt text, in %s', (language) => {
  const t = translator(language);
  for (const scene of RULESET_IDS.flatMap((rules) => tracesOf(randomGame(rules, 1))).map(sceneAfter)) {
    expect(
      Math.max(
        ...boardText(scene, t)
          .split('\n')
          .map((line) => line.length),
      ),
    ).toBeLessThanOrEqual(32);
    expect(boardAltText(scene, t)).toMatch(/\.$/);
  }
});

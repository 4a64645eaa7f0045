import { describe, expect, test } from 'vitest';
import { ANIMALS } from '../../src/render/art/emblems.js';
import { ladderPicture } from '../../src/render/ladder-picture.js';
import { BOARD, CUPS } from '../../src/render/layout.js';
import { gamePortrait } from '../../src/render/portrait.js';
import { profilePicture, type ProfileCard } from '../../src/render/profile-picture.js';
import type { Picture } from '../../src/render/raster/png.js';
import type { Scene } from '../../src/render/scene.js';
import { THEME } from '../../src/render/theme.js';
import { decode, greyDifference, onPhone, pictureOf, whereIs, type Phone, type Region } from './pictures.js';
import { CAPTURE, en, fr, OPENING, sceneAfter } from './scenes.js';
const NAMES = ANIMALS.map((animal) => animal.toUpperCase());

describe('emblems', () => {
  const BY_THE_CUP = { x: 168, y: CUPS.bottom.y, width: 40, height: 40 };

  test('no two look alike by a name on the board, on a phone and without colour', async () => {
    const boards = await Promise.all(
      ANIMALS.map(async (emblem) =>
        onPhone(await pictureOf({ ...OPENING, names: { south: { name: 'A', emblem } } })),
      ),
    );
    for (const [index, board] of boards.entries())
      for (const other of boards.slice(0, index))
        expect(greyDifference(board, other, BY_THE_CUP)).toBeGreaterThan(60);
  });
});

describe('the ladder', () => {
  const ladder = (current: number, stars: readonly number[]) =>
    ladderPicture({ current, rungs: NAMES.map((name, index) => ({ name, stars: stars[index] ?? 0 })) }, en);
  const cellOf = (rung: number): Region => ({
    x: 86 + 156 * ((rung - 1) % 4),
    y: 82 + 148 * Math.floor((rung - 1) / 4),
    width: 148,
    height: 140,
  });

  test('shows a new star on its own rung alone, without colour', async () => {
    const [one, other] = [
      await phoneOf(ladder(7, [3, 3, 1, 1, 1, 1])),
      await phoneOf(ladder(7, [3, 3, 1, 1, 1, 2])),
    ];
    const rungs = NAMES.map((_, index) => index + 1);
    expect(rungs.filter((rung) => greyDifference(one, other, cellOf(rung)) > 20)).toEqual([6]);
  });

  test('says the stars, and where the player stands', async () => {
    expect((await ladder(2, [3, 1])).altText).toMatch(
      /^Rung 1, CRAB: 3 stars\. Rung 2, GECKO: 1 star\. You are here\. Rung 3, TENREC: no star\..*COELACANTH: no star\.$/,
    );
  });
});

describe('a profile', () => {
  const rating = { rules: 'comoros', written: '1612', history: [1500, 1612] } as const;
  const CARD: ProfileCard = {
    player: { name: 'Player 1' },
    rating,
    rung: { number: 5, name: 'Chameleon', stars: 1 },
    stars: { won: 9, total: 36 },
    lessons: { done: 12, total: 17 },
    puzzleRating: 1180.4,
    streak: 4,
    medals: [1, 3, 3],
    next: 'Beat the Chameleon',
  };
  const WHOLE = { x: 320, y: 226, width: 640, height: 452 };

  test('says every figure', async () => {
    expect((await profilePicture(CARD, en)).altText).toBe(
      'Rating (Comoros): 1612. Its curve begins at 1500. Rung 5, Chameleon: 1 star. Stars in all: 9 of 36. ' +
        'Lessons: 12 of 17. Puzzle rating: 1180. Daily puzzles in a row: 4. Medals: 1 gold, 0 silver, 2 bronze. ' +
        'Beat the Chameleon.',
    );
  });

  test.each<Partial<ProfileCard>>([
    { player: { name: 'Another' } },
    { rating: undefined },
    { rung: { ...CARD.rung, stars: 2 } },
    { stars: { won: 10, total: 36 } },
    { lessons: { done: 17, total: 17 } },
    { puzzleRating: undefined },
    { streak: 5 },
    { medals: [2] },
    { next: 'Solve a puzzle' },
  ])('shows %j on a phone, without colour', async (change) => {
    const [one, other] = [
      await phoneOf(profilePicture(CARD, fr)),
      await phoneOf(profilePicture({ ...CARD, ...change }, fr)),
    ];
    expect(greyDifference(one, other, WHOLE)).toBeGreaterThan(25);
  });

  test("draws the rating's curve high after a rise, low after a fall, and level when it is steady", async () => {
    const heightOf = async (history: number[]) =>
      whereIs(
        await decode((await profilePicture({ ...CARD, rating: { ...rating, history } }, en)).png),
        THEME.north,
      )!.y;
    const MIDDLE = 183;
    expect(await heightOf([1500, 1700, 1700, 1700])).toBeLessThan(MIDDLE - 10);
    expect(await heightOf([1500, 1300, 1300, 1300])).toBeGreaterThan(MIDDLE + 10);
    for (const steady of [[1500], [1500, 1500]]) expect(await heightOf(steady)).toBeCloseTo(MIDDLE, -1);
  });
});

describe("a game's portrait", () => {
  const won: Scene = {
    ...sceneAfter(CAPTURE),
    result: { winner: 'south' },
    names: { south: { name: 'Player 1' }, north: { name: 'Player 2' } },
  };
  const words = { subtitle: 'Comoros · 14 turns', footer: '9 January 2027' };

  test('is upright, and holds the final board as it was posted', async () => {
    const [portrait, board] = [await decode((await gamePortrait(won, words, en)).png), await pictureOf(won)];
    const wood = (picture: typeof board, top: number) =>
      Buffer.from(picture.getContext('2d').getImageData(0, top, 640, BOARD.height).data);
    expect(portrait.height).toBeGreaterThan(portrait.width);
    expect(wood(portrait, 267).equals(wood(board, 46))).toBe(true);
  });

  test('says the names, the date and the result', async () => {
    expect((await gamePortrait(won, words, en)).altText).toMatch(
      /^Player 1 – Player 2 · Comoros · 14 turns · 9 January 2027\. Player 1 wins\./,
    );
  });
});

async function phoneOf(picture: Promise<Picture>): Promise<Phone> {
  return onPhone(await decode((await picture).png));
}

import { describe, expect, test } from 'vitest';
import { boardPng, type Scene } from '../../src/render/index.js';
import { behind, BOARD, centreOf, CUPS, PICTURE } from '../../src/render/layout.js';
import { THEME } from '../../src/render/theme.js';
import { pitIndex, ringPit } from '../../src/rules/board.js';
import {
  ownerOf,
  PITS,
  seedsIn,
  SIDES,
  startPosition,
  traceMove,
  type Pit,
  type Position,
  type Trace,
} from '../../src/rules/index.js';
import { readCount, readNumber } from './numerals.js';
import {
  greyDifference,
  greys,
  onPhone,
  pictureOf,
  rgba,
  whereIs,
  type Phone,
  type Region,
} from './pictures.js';
import {
  AT_AN_END,
  AT_THE_QUEEN,
  CAPTURE,
  fr,
  LONG_TURN,
  OPENING,
  openingWith,
  sceneAfter,
  TWO_WAYS,
} from './scenes.js';

const HEADLINE: Region = { x: 190, y: 23, width: 370, height: 44 };
const PHASE: Region = { x: 486, y: CUPS.bottom.y, width: 308, height: 44 };
const PLAIN: Scene = { ...OPENING, playable: [] };

const labelOf = (pit: Pit): Region => ({ ...behind(centreOf(pit, 'south'), 41), width: 36, height: 12 });
const bowlOf = (pit: Pit): Region => ({ ...centreOf(pit, 'south'), width: 62, height: 44 });
const floorOf = (pit: Pit): Region => ({ ...centreOf(pit, 'south'), width: 36, height: 30 });
const flagOf = (pit: Pit): Region => ({
  x: bowlOf(pit).x + 26,
  y: bowlOf(pit).y - 28,
  width: 20,
  height: 20,
});

/** The gap between a pit and the next one clockwise. */
function gapAfter(pit: Pit): Region {
  const [from, to] = [pit, ringPit(ownerOf(pit), pitIndex(pit) + 1)].map((each) => centreOf(each, 'south'));
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width: 28, height: 22 };
}

const withPosition = (change: Partial<Position>): Scene => ({
  ...PLAIN,
  position: { ...PLAIN.position, ...change },
});

async function phoneOf(scene: Scene): Promise<Phone> {
  return onPhone(await pictureOf(scene));
}

/** The pits that tell two scenes apart on a phone, in greyscale. */
async function pitsThatDiffer(
  one: Scene,
  other: Scene,
  regionOf: (pit: Pit) => Region,
  least = 25,
): Promise<Pit[]> {
  const [first, second] = [await phoneOf(one), await phoneOf(other)];
  return PITS.filter((pit) => greyDifference(first, second, regionOf(pit)) >= least);
}

describe('counts, 320 pixels wide', () => {
  test.each(SIDES)('every pit can be read with %s at the bottom', async (bottom) => {
    const picture = await phoneOf({ ...sceneAfter(CAPTURE), bottom });
    expect(PITS.map((pit) => readCount(picture, pit, bottom))).toEqual(
      PITS.map((pit) => seedsIn(CAPTURE.after, pit)),
    );
  });

  test.each([0, 32])('heaps of %i seeds and the next 31 can be read', async (least) => {
    const seeds = PITS.map((_, index) => least + index);
    const picture = await phoneOf(withPosition({ seeds }));
    expect(PITS.map((pit) => readCount(picture, pit, 'south'))).toEqual(seeds);
  });

  test("each reserve is by the cup at its owner's left", async () => {
    const picture = await phoneOf({
      ...withPosition({ reserves: { south: 7, north: 18 } }),
      bottom: 'north',
    });
    expect(readNumber(picture, { x: 124, y: CUPS.bottom.y }, 30)).toBe(18);
    expect(readNumber(picture, { x: PICTURE.width - 124, y: CUPS.top.y }, 30)).toBe(7);
  });
});

describe('marks, 320 pixels wide and without colour', () => {
  test('the legal starts are marked unless others are given', async () => {
    expect(await pitsThatDiffer(OPENING, PLAIN, bowlOf)).toEqual(['A6', 'A7']);
    expect(await pitsThatDiffer({ ...OPENING, playable: ['B2'] }, PLAIN, bowlOf)).toEqual(['B2']);
  });

  test('a highlighted pit looks like neither a plain nor a playable one', async () => {
    const highlighted: Scene = { ...PLAIN, highlight: ['A6'] };
    expect(await pitsThatDiffer(highlighted, PLAIN, bowlOf)).toEqual(['A6']);
    expect(await pitsThatDiffer(highlighted, { ...PLAIN, playable: ['A6'] }, labelOf)).toEqual(['A6']);
  });

  const marksOf = (trace: Trace, regionOf: (pit: Pit) => Region, least?: number): Promise<Pit[]> => {
    const after = { ...sceneAfter(trace), playable: [] };
    return pitsThatDiffer(after, { ...after, trace: undefined }, regionOf, least);
  };

  test('the path shows where the hand began, the way it went, what it took and where it stopped', async () => {
    expect(await marksOf(CAPTURE, labelOf)).toEqual(['A4']);
    expect(await marksOf(CAPTURE, gapAfter)).toEqual(['A1']);
    expect(await marksOf(CAPTURE, floorOf)).toEqual(['a5']);
    expect(await marksOf(CAPTURE, flagOf)).toContain('A2');
  });

  test('a line joins a captured pit to the end where its seeds entered', async () => {
    const between = (pit: Pit): Region => ({ x: bowlOf(pit).x, y: BOARD.y, width: 40, height: 12 });
    expect((await marksOf(CAPTURE, between, 10)).filter((pit) => pit.startsWith('A'))).toEqual([
      'A1',
      'A2',
      'A3',
      'A4',
    ]);
  });

  test('the path goes on through a pit that the hand lifted again', async () => {
    // A6 is sown to A3, and the two seeds there go on to A1.
    const trace = traceMove(openingWith({ A3: 1, a6: 0 }), { pit: 'A6', direction: 'L', choices: [] });
    expect(await marksOf(trace, gapAfter)).toEqual(['A1', 'A2', 'A3', 'A4', 'A5']);
  });

  test('a step of a replay shows one sowing alone', async () => {
    const trace = traceMove(openingWith({ A3: 1, a6: 0 }), { pit: 'A6', direction: 'L', choices: [] });
    const bare: Scene = { ...PLAIN, position: trace.after };
    const second: Scene = { ...bare, trace, sowing: 1 };
    expect(await pitsThatDiffer(second, bare, gapAfter)).toEqual(['A1', 'A2']);
    expect(await pitsThatDiffer(second, bare, labelOf)).toEqual(['A3']);
  });

  test('a turn that went right round has an arrow in every gap of its own side, and in no other', async () => {
    expect(await marksOf(LONG_TURN, gapAfter)).toEqual(PITS.slice(0, 16));
  });

  test('the way before the last capture is still marked, faintly', async () => {
    expect(await marksOf(TWO_WAYS, gapAfter, 5)).toEqual(expect.arrayContaining(['A1', 'A5', 'A6', 'A7']));
  });

  test('an arrow turns with the sowing', async () => {
    const steps = CAPTURE.steps.map((step) =>
      step.kind === 'sow' ? { ...step, pits: step.pits.toReversed() } : step,
    );
    expect(
      await pitsThatDiffer(sceneAfter(CAPTURE), sceneAfter({ ...CAPTURE, steps }), gapAfter, 10),
    ).toEqual(['A1']);
  });

  test('an empty pit has nothing in it', async () => {
    expect(Math.max(...greys(await phoneOf(PLAIN), floorOf('B4')))).toBeLessThan(100);
  });

  test('the running clock is on a plate, and the stopped one is not', async () => {
    const timed = { ...PLAIN, clocks: { south: 180_000, north: 180_000 } };
    const [plain, running] = [await phoneOf(PLAIN), await phoneOf(timed)];
    const near = greyDifference(plain, running, { x: 260, y: CUPS.bottom.y, width: 140, height: 40 });
    const far = greyDifference(plain, running, { x: 380, y: CUPS.top.y, width: 140, height: 40 });
    expect(far).toBeGreaterThan(50);
    expect(near).toBeGreaterThan(2 * far);
  });

  test('a blocked pit is marked', async () => {
    expect(await pitsThatDiffer(withPosition({ blocked: 'A6' }), PLAIN, labelOf)).toEqual(['A6']);
  });

  test('a fallen queen differs from a standing one, and from the plain pit of kujifunza', async () => {
    const corner = (pit: Pit): Region => ({
      x: bowlOf(pit).x + 27,
      y: bowlOf(pit).y - 27,
      width: 30,
      height: 30,
    });
    const fallen = withPosition({ queens: { south: false, north: true } });
    const learners = withPosition({ ...startPosition('kujifunza'), seeds: PLAIN.position.seeds });
    expect(await pitsThatDiffer(fallen, PLAIN, corner)).toEqual(['A5']);
    expect(await pitsThatDiffer(fallen, learners, corner, 10)).toEqual(['A5', 'a5']);
  });

  test('a question shows the hand and both ends, or the queen', async () => {
    const bare = (position: Position): Scene => ({ ...PLAIN, position });
    const outerRim = (pit: Pit): Region => ({ ...behind(centreOf(pit, 'south'), 28), width: 40, height: 8 });
    const [atAnEnd, atTheQueen] = [AT_AN_END, AT_THE_QUEEN].map((trace) => sceneAfter(trace));
    const ended = (scene: Scene): Scene => ({ ...scene, result: 'called-off' });
    expect(await pitsThatDiffer(atAnEnd, ended(atAnEnd), outerRim)).toEqual(['A1', 'A8']);
    expect(await pitsThatDiffer(atAnEnd, bare(AT_AN_END.after), floorOf)).toEqual(['a3', 'a6']);
    expect(await pitsThatDiffer(atTheQueen, ended(atTheQueen), outerRim)).toEqual(['a5']);
  });

  test('whose turn, each result and a caption all read differently', async () => {
    const scenes: Scene[] = [
      OPENING,
      withPosition({ toMove: 'north' }),
      { ...OPENING, caption: 'Sow from A6' },
      ...([{ winner: 'south' }, { winner: 'north' }, { winner: null }, 'called-off'] as const).map(
        (result) => ({ ...OPENING, result }),
      ),
    ];
    const pictures = (
      await Promise.all([...scenes.map((scene) => pictureOf(scene)), pictureOf(OPENING, fr)])
    ).map(onPhone);
    for (const [index, picture] of pictures.entries())
      for (const other of pictures.slice(0, index))
        expect(greyDifference(picture, other, HEADLINE)).toBeGreaterThan(40);
  });

  test('the phase is named', async () => {
    const fikiri = await phoneOf(withPosition({ reserves: { south: 0, north: 0 } }));
    expect(greyDifference(await phoneOf(PLAIN), fikiri, PHASE)).toBeGreaterThan(40);
  });

  test('nothing can be played once there is a result', async () => {
    expect(await pitsThatDiffer({ ...OPENING, result: 'called-off' }, PLAIN, bowlOf)).toEqual([]);
  });
});

test('each side keeps its colour when the board is turned', async () => {
  const [south, north] = [await pictureOf(PLAIN), await pictureOf({ ...PLAIN, bottom: 'north' })];
  const belowBoard = PICTURE.height - 44;
  expect(SIDES.filter((side) => whereIs(south, THEME[side], belowBoard))).toEqual(['south']);
  expect(SIDES.filter((side) => whereIs(north, THEME[side], belowBoard))).toEqual(['north']);
});

describe('names', () => {
  const named = (south: string, north: string): Scene => ({
    ...sceneAfter(CAPTURE),
    names: { south: { name: south }, north: { name: north } },
  });
  const BY_OWN_CUP = { x: 240, y: CUPS.bottom.y, width: 190, height: 44 };
  const BY_OTHER_CUP = { x: 430, y: CUPS.top.y, width: 130, height: 44 };
  const FIRST_WORDS = { x: 100, y: CUPS.top.y, width: 190, height: 44 };

  test.each([
    ['South', named('Another', 'Player 2'), [true, false, false]],
    ['North, who is to play', named('Player 1', 'Another'), [false, true, true]],
  ])('the name of %s is drawn where it belongs', async (_, scene, expected) => {
    const [one, other] = [await phoneOf(named('Player 1', 'Player 2')), await phoneOf(scene)];
    expect(
      [BY_OWN_CUP, BY_OTHER_CUP, FIRST_WORDS].map((region) => greyDifference(one, other, region) > 40),
    ).toEqual(expected);
  });

  test('the widest name covers neither the board nor the phase', async () => {
    const [wide, plain] = [
      await phoneOf(named('W'.repeat(32), 'W'.repeat(32))),
      await phoneOf(named('a', 'b')),
    ];
    expect(greyDifference(wide, plain, { x: 320, y: BOARD.y, width: 640, height: BOARD.height })).toBe(0);
    expect(greyDifference(wide, plain, PHASE)).toBe(0);
  });
});

test('a caption takes the colour of the side whose turn it shows', async () => {
  const picture = await pictureOf({ ...sceneAfter(CAPTURE), caption: 'Better: A4L' });
  expect(whereIs(picture, THEME.south)!.y).toBeLessThan(
    whereIs(await pictureOf(sceneAfter(CAPTURE)), THEME.south)!.y,
  );
});

test.each(['word '.repeat(80), 'W'.repeat(300)])(
  'an overlong caption keeps to its corner',
  async (caption) => {
    const [captioned, plain] = [await phoneOf({ ...PLAIN, caption }), await phoneOf(PLAIN)];
    expect(greyDifference(captioned, plain, HEADLINE)).toBeGreaterThan(200);
    expect(greyDifference(captioned, plain, { x: 535, y: 23, width: 210, height: 46 })).toBe(0);
    expect(greyDifference(captioned, plain, { x: 320, y: 247, width: 640, height: 402 })).toBe(0);
  },
);

test("the picture is opaque, so Discord's theme cannot change it", async () => {
  expect(rgba(await pictureOf(OPENING)).every((byte, index) => index % 4 < 3 || byte === 255)).toBe(true);
});

test('a crowded board, with every mark, long names and clocks, is under 40 KB', async () => {
  const scene = {
    ...withPosition({ seeds: PITS.map((_, index) => 1 + (index % 3)) }),
    trace: LONG_TURN,
    playable: PITS.slice(16, 24),
    names: { south: { name: 'Quick brown fox 123' }, north: { name: 'Jumping lazy dog 456' } },
    clocks: { south: 754_000, north: 638_000 },
  };
  expect((await boardPng(scene, fr)).length).toBeLessThan(40_000);
});

import { afterAll, describe, expect, test } from 'vitest';
import { longestGame } from '../../harness/games.js';
import { startAnimator, type Scene } from '../../src/render/index.js';
import { centreOf } from '../../src/render/layout.js';
import {
  gameAfter,
  legalTurns,
  newGame,
  PITS,
  traceMove,
  type Pit,
  type Trace,
} from '../../src/rules/index.js';
import { duration, framesOf, screenAfter, type Frame } from './gif.js';
import { readCount } from './numerals.js';
import { greys, onPhone, pictureOf, rgba, type Phone } from './pictures.js';
import { AT_AN_END, CAPTURE, en, fr, LONG_TURN, OPENING, sceneAfter } from './scenes.js';

const animator = startAnimator();
afterAll(() => animator.close());

async function endsOn(frames: Frame[], scene: Scene, t = en): Promise<boolean> {
  return rgba(await screenAfter(frames)).equals(rgba(await pictureOf(scene, t)));
}

function screensOf(frames: Frame[]): Promise<Phone[]> {
  return Promise.all(frames.map((_, index) => screenAfter(frames.slice(0, index + 1)).then(onPhone)));
}

describe('a turn', () => {
  test('is shown seed by seed, with the hand while it holds any', async () => {
    const screens = await screensOf(framesOf(await animator.turnsGif([CAPTURE], 'south', 'en')));
    const pits: Pit[] = ['A4', 'a5', 'A1', 'A2'];
    expect(screens.map((screen) => pits.map((pit) => readCount(screen, pit, 'south')))).toEqual([
      [2, 2, 0, 0],
      [3, 2, 0, 0],
      [3, 0, 0, 0],
      [3, 0, 1, 0],
      [3, 0, 1, 1],
      [3, 0, 1, 1],
    ]);
    const handOver = screens.map((screen) =>
      pits.filter((pit) => {
        const { x, y } = centreOf(pit, 'south');
        return (
          greys(screen, { x, y: y - 32, width: 60, height: 60 }).filter((grey) => grey > 225).length > 110
        );
      }),
    );
    expect(handOver).toEqual([[], [], ['a5'], ['A1'], [], []]);
  });

  test('holds longest on the very picture that the players saw', async () => {
    const result = { winner: 'south' } as const;
    const frames = framesOf(await animator.turnsGif([CAPTURE], 'north', 'fr', result));
    expect(await endsOn(frames, { ...sceneAfter(CAPTURE), bottom: 'north', result }, fr)).toBe(true);
    expect(frames.at(-1)!.milliseconds).toBeGreaterThan(
      2 * Math.max(...frames.slice(0, -1).map((frame) => frame.milliseconds)),
    );
  });

  test('may stop at a question', async () => {
    expect(
      await endsOn(framesOf(await animator.turnsGif([AT_AN_END], 'south', 'en')), sceneAfter(AT_AN_END)),
    ).toBe(true);
  });

  test('may be followed by the reply', async () => {
    const reply = traceMove(CAPTURE.after, legalTurns(CAPTURE.after)[0]!);
    const replay = async (...traces: Trace[]): Promise<Frame[]> =>
      framesOf(await animator.turnsGif(traces, 'south', 'en'));
    const both = await replay(CAPTURE, reply);
    expect(both).toHaveLength((await replay(CAPTURE)).length + (await replay(reply)).length);
    expect(await endsOn(both, sceneAfter(reply))).toBe(true);
  });

  test.each([
    ['150 sowings', LONG_TURN],
    ['over 1,000 sowings', { ...LONG_TURN, steps: Array.from({ length: 7 }, () => LONG_TURN.steps).flat() }],
    ['300 captures', { ...CAPTURE, steps: Array.from({ length: 300 }, () => CAPTURE.steps).flat() }],
  ])('of %s is sped up to 15 seconds', async (_name, trace) => {
    const gif = await animator.turnsGif([trace], 'south', 'en');
    const frames = framesOf(gif);
    expect(duration(frames)).toBeGreaterThan(14_000);
    expect(duration(frames)).toBeLessThanOrEqual(15_000);
    expect(Math.min(...frames.map((frame) => frame.milliseconds))).toBeGreaterThanOrEqual(50);
    expect(gif.length).toBeLessThan(4_000_000);
  });
});

describe('a game', () => {
  const longest = longestGame('kujifunza');

  test('has the start, then a frame a turn', async () => {
    const game = gameAfter(longest, 3);
    const screens = await screensOf(framesOf(await animator.gameGif(game, 'north', 'en')));
    expect(screens.map((screen) => PITS.map((pit) => readCount(screen, pit, 'north')))).toEqual(
      game.positions.map((position) => position.seeds),
    );
  });

  test('with no turn is its start and its result', async () => {
    const frames = framesOf(await animator.gameGif(newGame(OPENING.position), 'south', 'en', 'called-off'));
    expect(await endsOn(frames, { ...OPENING, result: 'called-off' })).toBe(true);
  });

  test('of 500 turns is under 8 MB and two minutes', async () => {
    const gif = await animator.gameGif(longest, 'south', 'fr', { winner: null });
    expect(framesOf(gif)).toHaveLength(501);
    expect(duration(framesOf(gif))).toBeLessThanOrEqual(120_000);
    expect(gif.length).toBeLessThan(8_000_000);
  });
});

test('counts what is waiting, and goes on after a GIF that fails', async () => {
  const [failing, next] = [animator.turnsGif([], 'south', 'en'), animator.turnsGif([CAPTURE], 'south', 'en')];
  expect(animator.waiting()).toBe(2);
  await expect(failing).rejects.toThrow('no turn to show');
  expect(framesOf(await next)).toHaveLength(6);
  expect(animator.waiting()).toBe(0);
});

test('a closed animator starts no new worker', async () => {
  const closed = startAnimator();
  await closed.close();
  await expect(closed.turnsGif([CAPTURE], 'south', 'en')).rejects.toThrow('closed');
});

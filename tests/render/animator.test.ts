import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { longestGame } from '../../harness/games.js';
import { storyboard } from '../../src/render/animation/storyboard.js';
import { startAnimator, type Scene } from '../../src/render/index.js';
import { centreOf } from '../../src/render/layout.js';
import {
  gameAfter,
  legalTurns,
  newGame,
  PITS,
  traceMove,
  type Game,
  type Pit,
  type Trace,
} from '../../src/rules/index.js';
import { animator } from '../support/workers.js';
import { duration, framesOf, screenAfter, type Frame } from './gif.js';
import { readCount } from './numerals.js';
import { greys, onPhone, pictureOf, rgba, type Phone } from './pictures.js';
import { AT_AN_END, CAPTURE, en, fr, LONG_TURN, OPENING, sceneAfter } from './scenes.js';

function turnsGif(traces: Trace[], scene = sceneAfter(traces.at(-1) ?? CAPTURE), language = 'en') {
  return animator.gif({ kind: 'turns', traces, scene, language });
}

function gameGif(game: Game, scene: Partial<Scene>, language = 'en') {
  return animator.gif({ kind: 'game', game, scene: { ...OPENING, ...scene }, language });
}

async function endsOn(frames: Frame[], scene: Scene, t = en): Promise<boolean> {
  return rgba(await screenAfter(frames)).equals(rgba(await pictureOf(scene, t)));
}

function screensOf(frames: Frame[]): Promise<Phone[]> {
  return Promise.all(frames.map((_, index) => screenAfter(frames.slice(0, index + 1)).then(onPhone)));
}

describe('a turn', () => {
  test('is shown seed by seed, with the hand while it holds any', async () => {
    const screens = await screensOf(framesOf(await turnsGif([CAPTURE])));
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
          greys(screen, { x, y: y - 18, width: 48, height: 64 }).filter((grey) => grey > 225).length > 110
        );
      }),
    );
    expect(handOver).toEqual([[], [], ['a5'], ['A1'], [], []]);
  });

  test('holds longest on the very picture that the players saw', async () => {
    const names = { south: { name: 'Player 1' } };
    const scene: Scene = { ...sceneAfter(CAPTURE), bottom: 'north', result: { winner: 'south' }, names };
    const frames = framesOf(await turnsGif([CAPTURE], scene, 'fr'));
    expect(await endsOn(frames, scene, fr)).toBe(true);
    expect(frames.at(-1)!.milliseconds).toBeGreaterThan(
      2 * Math.max(...frames.slice(0, -1).map((frame) => frame.milliseconds)),
    );
  });

  test('may stop at a question', async () => {
    expect(await endsOn(framesOf(await turnsGif([AT_AN_END])), sceneAfter(AT_AN_END))).toBe(true);
  });

  test('may be followed by the reply', async () => {
    const reply = traceMove(CAPTURE.after, legalTurns(CAPTURE.after)[0]!);
    const replay = async (...traces: Trace[]): Promise<Frame[]> => framesOf(await turnsGif(traces));
    const both = await replay(CAPTURE, reply);
    expect(both).toHaveLength((await replay(CAPTURE)).length + (await replay(reply)).length);
    expect(await endsOn(both, sceneAfter(reply))).toBe(true);
  });

  test.each([
    ['150 sowings', LONG_TURN],
    ['over 1,000 sowings', { ...LONG_TURN, steps: Array.from({ length: 7 }, () => LONG_TURN.steps).flat() }],
    ['300 captures', { ...CAPTURE, steps: Array.from({ length: 300 }, () => CAPTURE.steps).flat() }],
  ])('of %s is sped up to 15 seconds', async (_name, trace) => {
    const gif = await turnsGif([trace]);
    const frames = framesOf(gif);
    expect(duration(frames)).toBeGreaterThan(14_000);
    expect(duration(frames)).toBeLessThanOrEqual(15_000);
    expect(Math.min(...frames.map((frame) => frame.milliseconds))).toBeGreaterThanOrEqual(50);
    expect(gif.length).toBeLessThan(4_000_000);
  });
});

describe('a replay', () => {
  const sowings = (trace: Trace) => trace.steps.filter((step) => step.kind === 'sow');

  test('of two long turns shows where every sowing of each landed', () => {
    const long = { ...LONG_TURN, steps: LONG_TURN.steps.slice(0, 160) };
    const shown = storyboard(
      { kind: 'turns', traces: [long, long], scene: sceneAfter(long), language: 'en' },
      en,
    ).map((shot) => shot.show().position.seeds.join());
    const times = sowings(long).map(
      ({ board }) => shown.filter((seeds) => seeds === board.seeds.join()).length,
    );
    expect(times).toHaveLength(80);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(2);
  });
});

test('an animated board begins and ends on the position to play, and plays once', async () => {
  const scene = sceneAfter(CAPTURE);
  const gif = await animator.gif({ kind: 'board', traces: [CAPTURE], scene, language: 'en' });
  const frames = framesOf(gif);
  expect(frames).toHaveLength(7);
  expect([await endsOn(frames.slice(0, 1), scene), await endsOn(frames, scene)]).toEqual([true, true]);
  expect([gif, await turnsGif([CAPTURE])].map((each) => each.includes('NETSCAPE'))).toEqual([false, true]);
});

describe('a game', () => {
  const longest = longestGame('kujifunza');

  test('has the start, then a frame a turn', async () => {
    const game = gameAfter(longest, 3);
    const screens = await screensOf(framesOf(await gameGif(game, { bottom: 'north' })));
    expect(screens.map((screen) => PITS.map((pit) => readCount(screen, pit, 'north')))).toEqual(
      game.positions.map((position) => position.seeds),
    );
  });

  test('with no turn is its start and its result', async () => {
    const frames = framesOf(await gameGif(newGame(OPENING.position), { result: 'called-off' }));
    expect(await endsOn(frames, { ...OPENING, result: 'called-off' })).toBe(true);
  });

  test('of 500 turns is under 8 MB and two minutes', async () => {
    const gif = await gameGif(longest, { result: { winner: null } }, 'fr');
    expect(framesOf(gif)).toHaveLength(501);
    expect(duration(framesOf(gif))).toBeLessThanOrEqual(120_000);
    expect(gif.length).toBeLessThan(8_000_000);
  });
});

test('counts what is waiting, and goes on after a GIF that fails', async () => {
  const [failing, next] = [turnsGif([]), turnsGif([CAPTURE])];
  expect(animator.waiting()).toBe(2);
  await expect(failing).rejects.toThrow('no turn to show');
  expect(framesOf(await next)).toHaveLength(6);
  expect(animator.waiting()).toBe(0);
});

test('an error in an idle worker is reported, and the next GIF is made', async () => {
  const errors: unknown[] = [];
  const failing = startAnimator((error) => errors.push(error));
  const animation = { kind: 'turns', traces: [CAPTURE], scene: OPENING, language: 'en' } as const;
  const [[worker], gif] = await Promise.all([once(process, 'worker'), failing.gif(animation)]);
  worker.emit('error', new Error('out of memory'));
  expect(errors).toEqual([new Error('out of memory')]);
  expect(await failing.gif(animation)).toEqual(gif);
  await failing.close();
});

test('a closed animator starts no new worker', async () => {
  const closed = startAnimator();
  await closed.close();
  await expect(
    closed.gif({ kind: 'turns', traces: [CAPTURE], scene: OPENING, language: 'en' }),
  ).rejects.toThrow('closed');
});

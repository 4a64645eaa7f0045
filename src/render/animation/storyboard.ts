import type { Translate } from '../../language/translate.js';
import {
  PITS,
  traceMove,
  writeMove,
  type Game,
  type Pit,
  type Position,
  type Step,
  type Trace,
} from '../../rules/index.js';
import { markedBoard, trailSoFar, type MarkedBoard, type Scene } from '../scene.js';
import { fitInto, type Shot } from './pace.js';

/** What to animate, with the scene on which it ends. */
export type Animation = { readonly scene: Scene; readonly language: string } & (
  | { readonly kind: 'turns' | 'board'; readonly traces: readonly Trace[] }
  | { readonly kind: 'game'; readonly game: Game }
);

/** Each turn of a replay may last this long, so that a long turn does not rush the reply to it. */
const LONGEST_TURN = 12_000;
const LONGEST_GAME = 120_000;

/** A game shown faster than this has no paths: they would flicker, and bring a long GIF close to Discord's size limit. */
const TIME_TO_READ_MARKS = 500;

/** How long each moment lasts at full length, in milliseconds. */
const PAUSES = {
  before: 900,
  place: 600,
  lift: 500,
  seed: 300,
  capture: 1000,
  keep: 500,
  after: 1200,
  turn: 1200,
  last: 3000,
  /** An animated board opens on the position to play, and rests on it for long enough to suit a viewer that always loops. */
  glance: 700,
  rest: 60_000,
};

function withOneMoreIn(position: Position, pit: Pit): Position {
  const index = PITS.indexOf(pit);
  return { ...position, seeds: position.seeds.with(index, position.seeds[index]! + 1) };
}

/** The seeds of a sowing fall one by one; every other step is a single moment. */
function momentsOf(
  step: Step,
  before: Position,
): { position: Position; pit: Pit; hand: number; milliseconds: number }[] {
  if (step.kind !== 'sow') {
    const pit = step.kind === 'capture' ? step.from : step.pit;
    return [{ position: step.board, pit, hand: step.hand, milliseconds: PAUSES[step.kind] }];
  }
  let position = before;
  return step.pits.map((pit, index) => {
    position = withOneMoreIn(position, pit);
    return { position, pit, hand: step.pits.length - 1 - index, milliseconds: PAUSES.seed };
  });
}

function weightOf(step: Step, hand: number): Shot<unknown>['weight'] {
  if (step.kind === 'capture') return 'key';
  return step.kind === 'sow' && hand === 0 ? 'step' : 'detail';
}

function turnShots(trace: Trace, { bottom, names, clocks }: Scene, t: Translate): Shot<MarkedBoard>[] {
  const { before, steps, move } = trace;
  const start = markedBoard(
    { position: before, bottom, names, clocks, playable: [], highlight: [move.pit] },
    t,
  );
  const player = start.names[before.toMove];
  const opening = { ...start, headline: t('picture-playing', { player, move: writeMove(move) }) };
  const shots = steps.flatMap((step, index) =>
    momentsOf(step, steps[index - 1]?.board ?? before).map(({ position, pit, hand, milliseconds }) => ({
      milliseconds,
      weight: weightOf(step, hand),
      show: () => ({
        ...opening,
        position,
        headline:
          step.kind === 'capture' ? t('picture-captures', { player, seeds: step.seeds }) : opening.headline,
        highlight: [pit],
        trail: trailSoFar(trace, steps.slice(0, index + 1)),
        hand: hand > 0 ? { pit, seeds: hand } : undefined,
      }),
    })),
  );
  return fitInto(
    [{ milliseconds: PAUSES.before, weight: 'key', show: () => opening }, ...shots],
    LONGEST_TURN,
  );
}

function still(scene: Scene, milliseconds: number, t: Translate): Shot<MarkedBoard> {
  return { milliseconds, weight: 'key', show: () => markedBoard(scene, t) };
}

function playedShots(traces: readonly Trace[], scene: Scene, t: Translate): Shot<MarkedBoard>[] {
  if (traces.length === 0) throw new RangeError('no turn to show');
  const { bottom, names, clocks } = scene;
  return traces.flatMap((trace, index) => {
    const outcome = still(
      { position: trace.after, bottom, names, clocks, trace, playable: [] },
      PAUSES.after,
      t,
    );
    return [...turnShots(trace, scene, t), ...(index < traces.length - 1 ? [outcome] : [])];
  });
}

/** The start, then a frame a turn. The scene gives the side at the bottom, the names and the result. */
function gameShots(game: Game, scene: Scene, t: Translate): Shot<MarkedBoard>[] {
  const { turns, positions } = game;
  const { bottom, names } = scene;
  const pause = Math.min(PAUSES.turn, 10 * Math.floor((LONGEST_GAME - PAUSES.last) / positions.length / 10));
  return positions.map((position, number) => {
    const isLast = number === turns.length;
    const show = (): MarkedBoard => {
      const [before, turn] = [positions[number - 1], turns[number - 1]];
      const trace =
        before && turn && (isLast || pause >= TIME_TO_READ_MARKS) ? traceMove(before, turn) : undefined;
      const result = isLast ? scene.result : undefined;
      const board = markedBoard({ position, bottom, names, trace, playable: [], result }, t);
      if (!before || !turn || result) return board;
      const headline = t('picture-turn', {
        number,
        player: board.names[before.toMove],
        move: writeMove(turn),
      });
      return { ...board, headline, featured: before.toMove };
    };
    return { milliseconds: isLast ? PAUSES.last : pause, weight: 'key', show };
  });
}

export function storyboard(animation: Animation, t: Translate): Shot<MarkedBoard>[] {
  const { scene } = animation;
  if (animation.kind === 'game') return gameShots(animation.game, scene, t);
  const played = playedShots(animation.traces, scene, t);
  // An animated board also begins on the scene, since a viewer without autoplay shows only the first frame.
  return animation.kind === 'board'
    ? [still(scene, PAUSES.glance, t), ...played, still(scene, PAUSES.rest, t)]
    : [...played, still(scene, PAUSES.last, t)];
}

import type { Translate } from '../../language/translate.js';
import {
  PITS,
  traceMove,
  writeMove,
  type Game,
  type Pit,
  type Position,
  type Side,
  type Step,
  type Trace,
} from '../../rules/index.js';
import { phaseOf, sideName, trailSoFar, markedBoard, type SceneResult, type MarkedBoard } from '../scene.js';
import { fitInto, type Shot } from './pace.js';

const LONGEST_REPLAY = 15_000;
const LONGEST_GAME = 120_000;

/** In a game shown faster, marks would only flicker, and would bring 500 turns close to Discord's size limit. */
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

function turnShots(trace: Trace, bottom: Side, t: Translate): Shot<MarkedBoard>[] {
  const { before, steps } = trace;
  const side = sideName(before.toMove, t);
  const opening: MarkedBoard = {
    position: before,
    bottom,
    headline: t('picture-playing', { side, move: writeMove(trace.move) }),
    phase: phaseOf(before, t),
    featured: before.toMove,
    playable: [],
    highlight: [trace.move.pit],
    entries: [],
  };
  const shots = steps.flatMap((step, index) =>
    momentsOf(step, steps[index - 1]?.board ?? before).map(({ position, pit, hand, milliseconds }) => ({
      milliseconds,
      isKey: step.kind === 'capture',
      show: () => ({
        ...opening,
        position,
        headline:
          step.kind === 'capture' ? t('picture-captures', { side, seeds: step.seeds }) : opening.headline,
        highlight: [pit],
        trail: trailSoFar(trace, steps.slice(0, index + 1)),
        hand: hand > 0 ? { pit, seeds: hand } : undefined,
      }),
    })),
  );
  return [{ milliseconds: PAUSES.before, isKey: true, show: () => opening }, ...shots];
}

/** Turns seed by seed, ending on the picture that the players saw. */
export function turnsStoryboard(
  traces: readonly Trace[],
  bottom: Side,
  t: Translate,
  result?: SceneResult,
): Shot<MarkedBoard>[] {
  const trace = traces.at(-1);
  if (!trace) throw new RangeError('no turn to show');
  const shots = traces.flatMap((each) => {
    const outcome = (): MarkedBoard =>
      markedBoard({ position: each.after, bottom, trace: each, playable: [] }, t);
    const pause = each === trace ? [] : [{ milliseconds: PAUSES.after, isKey: true, show: outcome }];
    return [...turnShots(each, bottom, t), ...pause];
  });
  const last = (): MarkedBoard => markedBoard({ position: trace.after, bottom, trace, result }, t);
  return [
    ...fitInto(shots, LONGEST_REPLAY - PAUSES.last),
    { milliseconds: PAUSES.last, isKey: true, show: last },
  ];
}

/** The start, then a frame a turn. */
export function gameStoryboard(
  game: Game,
  bottom: Side,
  t: Translate,
  result?: SceneResult,
): Shot<MarkedBoard>[] {
  const { turns, positions } = game;
  const pause = Math.min(PAUSES.turn, 10 * Math.floor((LONGEST_GAME - PAUSES.last) / positions.length / 10));
  return positions.map((position, number) => {
    const isLast = number === turns.length;
    const show = (): MarkedBoard => {
      const [before, turn] = [positions[number - 1], turns[number - 1]];
      const trace =
        before && turn && (isLast || pause >= TIME_TO_READ_MARKS) ? traceMove(before, turn) : undefined;
      const board = markedBoard(
        { position, bottom, trace, playable: [], result: isLast ? result : undefined },
        t,
      );
      if (!before || !turn || board.result) return board;
      const headline = t('picture-turn', { number, side: sideName(before.toMove, t), move: writeMove(turn) });
      return { ...board, headline, featured: before.toMove };
    };
    return { milliseconds: isLast ? PAUSES.last : pause, isKey: true, show };
  });
}

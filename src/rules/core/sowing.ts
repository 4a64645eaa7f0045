/**
 * The one implementation of a turn. For a search it writes the outcome of every turn, one frame after
 * another. For play it follows a single turn and reports each step to a listener.
 */
import { RULESETS, type Ruleset } from '../rulesets.js';
import * as frames from './frames.js';
import * as ring from './ring.js';
import {
  capturingPlacements,
  capturingSowings,
  isQueenStrong,
  pitBlockedBy,
  quietPlacements,
  quietSowings,
} from './starts.js';

const {
  addChoice,
  BLOCKED,
  bytes,
  CAPTURED,
  CLOCKWISE,
  copyFrame,
  ENTER_LEFT,
  ENTER_RIGHT,
  FLAGS,
  FRAME,
  isFrontEmpty,
  NORTH,
  QUEEN,
  queenFlag,
  RESERVES,
  RIGHT,
  SOW_ON,
  STAY,
  TURN,
  words,
} = frames;
const { addSeeds, dropSeeds } = ring;

/** Some turns would never end, so a turn of more than this many sowings is illegal. */
const MAX_SOWINGS = 1000;

/** Called just after each step of a turn. Places are those of the mover's ring. */
export interface StepListener {
  placed(place: number): void;
  lifted(place: number, seeds: number): void;
  sowed(firstPlace: number, step: number, seeds: number): void;
  captured(place: number, seeds: number): void;
  kept(place: number, seeds: number): void;
  /** The answer to a question, or undefined to stop there. */
  choose(question: 'end' | 'queen', place: number): number | undefined;
}

// These values stay the same while one position's turns are played. Passing them as parameters would slow the hot loop.
const turn = {
  rules: RULESETS.comoros,
  side: 0,
  placing: false,
  mayCapture: false,
  blocked: -1,
  /** The frame being played in. It moves on each time a turn is finished. */
  frame: 0,
  listener: null as StepListener | null,
};

function finish(code: number): void {
  const { frame, rules } = turn;
  bytes[frame + BLOCKED] = 0;
  if (!(code & CAPTURED)) {
    // A turn that leaves its own front row empty is illegal: the next turn overwrites its frame.
    if (rules.loneEndGoesEitherWay && isFrontEmpty(frame + turn.side)) return;
    if (rules.blocksPits && (bytes[frame + RESERVES]! | bytes[frame + RESERVES + 1]!) === 0) {
      bytes[frame + BLOCKED] = pitBlockedBy(rules, frame, turn.side);
    }
  }
  bytes[frame + FLAGS]! ^= NORTH;
  words[(frame + TURN) >> 2] = code;
  turn.frame = frame + FRAME;
}

/** Empties the pit facing `place` and returns the seeds to sow: none when the capture wins the game. */
function capture(place: number): number {
  const { frame, side, listener } = turn;
  const foe = frame + (side ^ NORTH);
  const seeds = bytes[foe + 7 - place]!;
  addSeeds(foe + 7 - place, 0 - seeds);
  if (7 - place === QUEEN) bytes[frame + FLAGS]! &= ~queenFlag(side ^ NORTH);
  listener?.captured(place, seeds);
  if (!isFrontEmpty(foe)) return seeds;
  bytes[frame + side + place]! += seeds;
  listener?.kept(place, seeds);
  return 0;
}

function lift(place: number, seeds: number): void {
  const { frame, side } = turn;
  addSeeds(frame + side + place, 0 - seeds);
  if (place === QUEEN && bytes[frame + side + QUEEN] === 0) bytes[frame + FLAGS]! &= ~queenFlag(side);
  turn.listener?.lifted(place, seeds);
}

// A turn has at most four choices of end, so the last four frames can hold the board at each.
const FORKS = bytes.length - 4 * FRAME;

/** Sows `hand` seeds from `place` on, and plays the turn out along every choice. */
function sow(place: number, step: number, hand: number, code: number, sowings: number, fork: number): void {
  const { rules, side, listener, blocked } = turn;
  // These conversions change no value, but tell V8 the types once instead of having it check them at every sowing.
  const mayCapture = turn.mayCapture === true;
  place |= 0;
  step |= 0;
  hand |= 0;
  while (++sowings <= MAX_SOWINGS) {
    const frame = turn.frame;
    const own = frame + side;
    dropSeeds(own, place, step, hand);
    listener?.sowed(place, step, hand);
    place = (place + Math.imul(step, hand - 1)) & 15;
    const seeds = bytes[own + place]!;
    if (seeds === 1 || place === blocked) return finish(code);

    if (mayCapture && place < 8 && bytes[frame + (side ^ NORTH) + 7 - place] !== 0) {
      code |= CAPTURED;
      hand = capture(place);
      if (hand === 0) return finish(code);
      if (place < 2) step = 1;
      else if (place > 5) step = -1;
      else if (rules.alwaysChoosesEnd) {
        const end = listener ? listener.choose('end', place) : ENTER_RIGHT;
        if (end === undefined) return;
        if (!listener) {
          copyFrame(frame, fork);
          sow(0, 1, hand, addChoice(code, ENTER_LEFT), sowings, fork + FRAME);
          copyFrame(fork, turn.frame);
        }
        code = addChoice(code, end);
        step = end === ENTER_LEFT ? 1 : -1;
      }
      place = step === 1 ? 0 : 7;
      continue;
    }

    if (
      place === QUEEN &&
      bytes[frame + FLAGS]! & queenFlag(side) &&
      (!rules.strongQueen || (turn.placing && seeds >= rules.strongFrom))
    ) {
      if (!mayCapture && rules.quietTurnStays) return finish(code);
      const answer = listener ? listener.choose('queen', place) : SOW_ON;
      if (answer === undefined) return;
      if (answer === STAY) return finish(addChoice(code, STAY));
      if (!listener) {
        copyFrame(frame, frame + FRAME);
        finish(addChoice(code, STAY));
      }
      code = addChoice(code, SOW_ON);
    }
    hand = seeds;
    lift(place, hand);
    place = (place + step) & 15;
  }
}

function playStart(parent: number, start: number, captures: boolean): void {
  const { frame, side, rules } = turn;
  const place = start & 15;
  const step = start & CLOCKWISE ? 1 : -1;
  copyFrame(parent, frame);
  if (turn.placing) {
    bytes[frame + RESERVES + (side >> 4)]!--;
    addSeeds(frame + side + place, 1);
    turn.listener?.placed(place);
    if (captures) {
      const code = place | CAPTURED | (step === 1 ? 0 : RIGHT);
      const hand = capture(place);
      return hand === 0 ? finish(code) : sow(step === 1 ? 0 : 7, step, hand, code, 0, FORKS);
    }
  }
  const liftsOnlyTwo =
    place === QUEEN && turn.placing && rules.strongQueen && isQueenStrong(rules, parent, side);
  const hand = liftsOnlyTwo ? 2 : bytes[frame + side + place]!;
  lift(place, hand);
  sow((place + step) & 15, step, hand, place | (place < 8 === (step === 1) ? RIGHT : 0), 0, FORKS);
}

/** Plays the legal starts among `wanted`, and returns the offset just past the last frame written. */
function playStarts(rules: Ruleset, parent: number, wanted: number, firstChild: number): number {
  if (isFrontEmpty(parent) || isFrontEmpty(parent + NORTH)) return firstChild;
  const side = bytes[parent + FLAGS]! & NORTH;
  const placing = bytes[parent + RESERVES + (side >> 4)] !== 0;
  let starts = placing ? capturingPlacements(parent, side) : capturingSowings(rules, parent, side);
  const captures = starts !== 0;
  if (!captures) starts = placing ? quietPlacements(rules, parent, side) : quietSowings(rules, parent, side);

  turn.rules = rules;
  turn.side = side;
  turn.placing = placing;
  turn.mayCapture = captures || rules.capturesAfterQuietStart;
  turn.blocked = bytes[parent + BLOCKED]! - 1;
  turn.frame = firstChild;
  for (starts &= wanted; starts !== 0; starts &= starts - 1) {
    playStart(parent, 31 - Math.clz32(starts & -starts), captures);
  }
  return turn.frame;
}

/**
 * Writes the position after each legal turn from `parent`, starting at the frame `firstChild`, and
 * returns the offset just past the last one.
 */
export function expand(rules: Ruleset, parent: number, firstChild: number): number {
  return playStarts(rules, parent, -1, firstChild);
}

/** Plays one start in the frame `child`, with the listener, if any, making the choices. */
export function follow(
  rules: Ruleset,
  parent: number,
  child: number,
  { place, right }: { place: number; right: boolean },
  listener: StepListener | null,
): void {
  const side = bytes[parent + FLAGS]! & NORTH;
  const namesEnd = bytes[parent + RESERVES + (side >> 4)] !== 0 && capturingPlacements(parent, side) !== 0;
  const clockwise = namesEnd || place >= 8 ? !right : right;
  turn.listener = listener;
  try {
    playStarts(rules, parent, 1 << (place + (clockwise ? CLOCKWISE : 0)), child);
  } finally {
    turn.listener = null;
  }
}

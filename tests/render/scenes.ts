import { translator } from '../../src/language/translate.js';
import type { Scene } from '../../src/render/index.js';
import {
  PITS,
  readMove,
  readPosition,
  startPosition,
  traceMove,
  type Pit,
  type Position,
  type RulesetId,
  type Trace,
} from '../../src/rules/index.js';

export const en = translator('en');
export const fr = translator('fr');

export function traceOf(written: string, move: string, rules: RulesetId = 'comoros'): Trace {
  const position = readPosition(written, rules);
  if (!position.ok) throw new Error(`not a position: ${written}`);
  const read = readMove(position.value, move);
  if (!read.ok) throw new Error(`not a move: ${move}`);
  return traceMove(position.value, read.value);
}

export function sceneAfter(trace: Trace): Scene {
  return { position: trace.after, bottom: 'south', trace };
}

/** The opening with some pits changed. It need not be legal: the picture shows what it is given. */
export function openingWith(counts: Partial<Record<Pit, number>>): Position {
  const start = startPosition();
  return { ...start, seeds: PITS.map((pit, index) => counts[pit] ?? start.seeds[index]!) };
}

export const OPENING: Scene = { position: startPosition(), bottom: 'south' };

/** A4 takes 2 from a5, which enter at A1 and end in A2. */
export const CAPTURE = traceOf(
  '1,1,1,1,0,0,0,0/1,4,2,2,3,4,3,2/0,0,0,2,0,0,2,1/0,1,1,0,0,0,0,0 S 16,16 - -',
  'A4L',
);

/** A6 takes 3 from a3, which enter at A8; a second capture, of 2 from a6, asks for its end. */
export const AT_AN_END = traceOf(
  '1,1,1,1,1,1,1,1/1,0,2,0,6,3,1,1/0,0,2,0,0,1,1,1/0,0,1,2,0,2,0,2 S 15,15 - -',
  'A6R',
);

/** The same turn, whose second capture enters at A1. */
export const TWO_WAYS = traceMove(AT_AN_END.before, { ...AT_AN_END.move, choices: ['L'] });

/** North's sowing from a3 lands in the queen. */
export const AT_THE_QUEEN = traceOf(
  '0,0,0,0,0,0,0,0/0,2,0,7,0,1,0,0/1,0,0,0,7,0,3,1/0,0,0,0,0,0,0,1 N 20,21 Qq -',
  'a3R',
);

/** 150 sowings. */
export const LONG_TURN = traceOf(
  '0,1,0,2,1,0,1,0/0,0,0,0,0,0,1,0/2,3,2,9,10,1,2,1/1,3,11,1,2,1,5,4 S 0,0 - -',
  'A1L',
  'zanzibar',
);

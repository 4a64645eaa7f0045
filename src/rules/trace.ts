import { facingPit, pitIndex, ringPit, type Pit } from './board.js';
import { FRAME, loadPosition, storePosition } from './core/frames.js';
import { follow } from './core/sowing.js';
import { findTurn, legalChoices } from './legal.js';
import type { Position } from './position.js';
import { RULESETS } from './rulesets.js';
import { CHOICES, writeMove, type Choice, type Move, type Turn } from './turn.js';

type Action =
  /** A seed goes from the reserve into `pit`. */
  | { readonly kind: 'place'; readonly pit: Pit }
  | { readonly kind: 'lift'; readonly pit: Pit; readonly seeds: number }
  /** One seed goes into each of `pits` in order; `pit` is the last of them. */
  | { readonly kind: 'sow'; readonly pit: Pit; readonly pits: readonly Pit[]; readonly clockwise: boolean }
  /** The mover's `pit` takes the seeds of the facing pit into the hand. */
  | { readonly kind: 'capture'; readonly pit: Pit; readonly from: Pit; readonly seeds: number }
  /** The seeds of the winning capture go into the capturing pit. */
  | { readonly kind: 'keep'; readonly pit: Pit; readonly seeds: number };

/** One thing the hand does, with the board and the seeds in hand just after it. */
export type Step = Action & { readonly board: Position; readonly hand: number };

export interface Question {
  readonly kind: 'end' | 'queen';
  /** The pit that captured, or the queen. */
  readonly pit: Pit;
  readonly hand: number;
  readonly choices: readonly Choice[];
}

/** What a move does, step by step, up to the end of the turn or to its first unanswered question. */
export interface Trace {
  readonly before: Position;
  /** A complete `Turn` when there is no question. */
  readonly move: Move | Turn;
  readonly steps: readonly Step[];
  /** At a question this is the board of that moment, short of the seeds in hand. */
  readonly after: Position;
  readonly question: Question | null;
  /** Seeds taken from the opponent. */
  readonly captured: number;
}

/** Throws unless some legal turn begins with `move`. */
export function traceMove(before: Position, move: Move): Trace {
  const complete = findTurn(before, move);
  const choices = complete ? [] : legalChoices(before, move);
  if (!complete && choices.length === 0) throw new RangeError(`no legal turn begins with ${writeMove(move)}`);

  const own = (place: number): Pit => ringPit(before.toMove, place);
  const steps: Step[] = [];
  const answers = [...move.choices];
  let question: Question | null = null;
  let captured = 0;
  const record = (action: Action, hand: number): void => {
    steps.push(Object.assign(action, { hand, board: loadPosition(FRAME, before.rules) }));
  };

  storePosition(before, 0);
  const start = { place: pitIndex(move.pit) & 15, right: move.direction === 'R' };
  follow(RULESETS[before.rules], 0, FRAME, start, {
    placed: (place) => record({ kind: 'place', pit: own(place) }, 0),
    lifted: (place, seeds) => record({ kind: 'lift', pit: own(place), seeds }, seeds),
    kept: (place, seeds) => record({ kind: 'keep', pit: own(place), seeds }, 0),
    sowed(first, step, seeds) {
      const pits = Array.from({ length: seeds }, (_, index) => own(first + step * index));
      record({ kind: 'sow', pit: pits.at(-1)!, pits, clockwise: step === 1 }, 0);
    },
    captured(place, seeds) {
      captured += seeds;
      record({ kind: 'capture', pit: own(place), from: facingPit(own(place)), seeds }, seeds);
    },
    choose(kind, place) {
      const answer = answers.shift();
      if (answer) return CHOICES.indexOf(answer);
      question = { kind, pit: own(place), hand: steps.at(-1)!.hand, choices };
      return undefined;
    },
  });
  return {
    before,
    move: complete?.turn ?? move,
    steps,
    after: complete?.after ?? steps.at(-1)!.board,
    question,
    captured,
  };
}

/** A turn's steps, cut after each sowing. A capture whose seeds are not sown makes a last part of its own. */
export function sowingsOf({ steps }: Trace): Step[][] {
  const sowings: Step[][] = [[]];
  for (const step of steps) {
    sowings.at(-1)!.push(step);
    if (step.kind === 'sow' && step !== steps.at(-1)) sowings.push([]);
  }
  return sowings;
}

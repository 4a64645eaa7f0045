import type { Translate } from '../language/translate.js';
import {
  bySide,
  frontRow,
  isFikiri,
  legalStarts,
  RULESETS,
  sowingsOf,
  type BySide,
  type Move,
  type Pit,
  type Position,
  type Side,
  type Step,
  type Trace,
} from '../rules/index.js';
import type { Animal } from './art/emblems.js';
import { shortened } from './art/lettering.js';
import { NAME } from './layout.js';
import { drawnName, type PlayerName } from './names.js';

export type SceneResult = { readonly winner: Side | null } | 'called-off';

/** What to show. The picture, its alt text and the text board all take the same one. */
export interface Scene {
  readonly position: Position;
  /** The side that sits at the bottom. */
  readonly bottom: Side;
  /** A side with no name goes by South or North. */
  readonly names?: Partial<BySide<PlayerName>>;
  /** The milliseconds that each side has left. The clock of the side to move is running, until there is a result. */
  readonly clocks?: BySide<number>;
  /** The last turn, or a move stopped at a question, in which case `position` is `trace.after`. */
  readonly trace?: Trace;
  /** Narrows the path to one of `sowingsOf` the trace, in which case `position` is the board after it. */
  readonly sowing?: number;
  readonly result?: SceneResult;
  /** By default the pits of the legal starts; none at a question or with a result. */
  readonly playable?: readonly Pit[];
  /** The pits that a lesson, a hint or a review points to. */
  readonly highlight?: readonly Pit[];
  /** Replaces the words that say whose turn it is. With a trace, it is taken to speak of that turn. */
  readonly caption?: string;
}

/** What the hand does up to a capture, or from one capture to the next. It keeps one direction throughout. */
export interface Leg {
  /** The pits that the hand passes, in order. The first is where the turn began, or where captured seeds entered. */
  readonly pits: readonly Pit[];
  /** Undefined if nothing was sown. */
  readonly clockwise?: boolean;
  /** The capture that ends the leg, made by its last pit. */
  readonly capture?: { readonly from: Pit; readonly seeds: number };
}

/** The path of the hand. */
export interface Trail {
  readonly side: Side;
  readonly move: Move;
  /** How much of the move it covers. */
  readonly extent: 'turn' | 'so-far' | 'sowing';
  readonly start: Pit;
  readonly legs: readonly Leg[];
  /** The pits that the hand emptied to sow on. */
  readonly lifted: readonly Pit[];
  readonly end?: Pit;
}

export interface ShownClock {
  readonly minutes: number;
  readonly seconds: number;
  readonly isRunning: boolean;
}

/** A scene with everything worked out, so that picture and text cannot disagree. */
export interface MarkedBoard {
  readonly position: Position;
  readonly bottom: Side;
  readonly names: BySide<string>;
  readonly emblems: BySide<Animal | undefined>;
  readonly clocks?: BySide<ShownClock>;
  readonly headline: string;
  readonly phase: string;
  /** The side that the headline speaks of. */
  readonly featured: Side | null;
  readonly result?: SceneResult;
  readonly playable: readonly Pit[];
  readonly highlight: readonly Pit[];
  readonly trail?: Trail;
  /** The seeds in hand, and the pit they are held over. */
  readonly hand?: { readonly pit: Pit; readonly seeds: number };
  /** The ends at which the seeds in hand may enter, when that is the question. */
  readonly entries: readonly Pit[];
  /** The queen, when the question is whether to stay there. */
  readonly asked?: Pit;
}

export function sideName(side: Side, t: Translate): string {
  return t(`side-${side}`);
}

/** The trail of some of a turn's steps, which has no end. */
export function trailSoFar({ before, move }: Trace, steps: readonly Step[]): Trail {
  const legs: Leg[] = [];
  const start = steps[0]!.pit;
  let leg: Leg = { pits: [start] };
  for (const step of steps) {
    if (step.kind === 'sow') leg = { pits: [...leg.pits, ...step.pits], clockwise: step.clockwise };
    if (step.kind !== 'capture') continue;
    legs.push({ ...leg, capture: { from: step.from, seeds: step.seeds } });
    leg = { pits: [] };
  }
  const relifts = steps.filter((step, index) => step.kind === 'lift' && steps[index - 1]?.kind === 'sow');
  return {
    side: before.toMove,
    move,
    extent: 'so-far',
    start,
    legs: leg.pits.length > 0 ? [...legs, leg] : legs,
    lifted: [...new Set(relifts.map((step) => step.pit))],
  };
}

function trailOf(trace: Trace, sowing: number | undefined): Trail {
  const steps = sowing === undefined ? trace.steps : sowingsOf(trace)[sowing]!;
  const trail = { ...trailSoFar(trace, steps), end: steps.at(-1)!.pit };
  if (sowing !== undefined) return { ...trail, extent: 'sowing' };
  return trace.question ? { ...trail, end: undefined } : { ...trail, extent: 'turn' };
}

function headlineOf({ position, trace, result }: Scene, names: BySide<string>, t: Translate): string {
  if (result === 'called-off') return t('picture-called-off');
  if (result) return result.winner ? t('picture-wins', { player: names[result.winner] }) : t('picture-draw');
  const key = trace?.question ? `picture-ask-${trace.question.kind}` : 'picture-to-play';
  return t(key, { player: names[position.toMove] });
}

/** The ruleset and, if it has two, the phase of the side to move. */
function phaseOf(position: Position, t: Translate): string {
  const rules = t(`rules-${position.rules}`);
  if (RULESETS[position.rules].reserve === 0) return rules;
  return t(isFikiri(position) ? 'picture-phase-fikiri' : 'picture-phase-reserve', { rules });
}

function questionOf({ trace, sowing, result }: Scene): Pick<MarkedBoard, 'hand' | 'entries' | 'asked'> {
  if (!trace?.question || sowing !== undefined) return { entries: [] };
  const { kind, pit, hand, choices } = trace.question;
  if (kind === 'queen') return { entries: [], asked: result ? undefined : pit };
  const row = frontRow(trace.before.toMove);
  const capture = trace.steps.findLast((step) => step.kind === 'capture');
  return {
    hand: { pit: capture?.from ?? pit, seeds: hand },
    entries: result ? [] : choices.map((choice) => row.at(choice === 'L' ? 0 : -1)!),
  };
}

function featuredSide({ position, result, caption, trace }: Scene): Side | null {
  if (!result) return (caption && trace ? trace.before : position).toMove;
  return result === 'called-off' ? null : result.winner;
}

function playablePits({ position, trace, result }: Scene): Pit[] {
  return result || trace?.question ? [] : [...new Set(legalStarts(position).map((start) => start.pit))];
}

/** Rounds down, so that a player never has less time than is shown. */
function clockOf(milliseconds: number, isRunning: boolean): ShownClock {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return { minutes: Math.floor(seconds / 60), seconds: seconds % 60, isRunning };
}

export function clockFace({ minutes, seconds }: ShownClock): string {
  return `${minutes}:${String(seconds).padStart(2, '0')}`;
}

export function markedBoard(scene: Scene, t: Translate): MarkedBoard {
  const { position, bottom, trace, sowing, result, clocks } = scene;
  const names = bySide((side) =>
    shortened(drawnName(scene.names?.[side], sideName(side, t)), NAME.size, NAME.room),
  );
  return {
    position,
    bottom,
    names,
    emblems: bySide((side) => scene.names?.[side]?.emblem),
    clocks: clocks && bySide((side) => clockOf(clocks[side], !result && side === position.toMove)),
    result,
    headline: scene.caption ?? headlineOf(scene, names, t),
    // A last placement empties the reserve, but its turn still belongs to the first phase.
    phase: phaseOf(trace && (trace.question || sowing !== undefined) ? trace.before : position, t),
    featured: featuredSide(scene),
    playable: scene.playable ?? playablePits(scene),
    highlight: scene.highlight ?? [],
    trail: trace && trailOf(trace, sowing),
    ...questionOf(scene),
  };
}

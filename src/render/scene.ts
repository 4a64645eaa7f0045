import type { Translate } from '../language/translate.js';
import {
  bySide,
  frontRow,
  isFikiri,
  legalStarts,
  RULESETS,
  type BySide,
  type Move,
  type Pit,
  type Position,
  type Side,
  type Step,
  type Trace,
} from '../rules/index.js';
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
  readonly result?: SceneResult;
  /** By default the pits of the legal starts; none at a question or with a result. */
  readonly playable?: readonly Pit[];
  readonly highlight?: readonly Pit[];
  /** Replaces the words that say whose turn it is. With a trace, it is taken to speak of that turn. */
  readonly caption?: string;
}

export interface Sowing {
  readonly pit: Pit;
  readonly clockwise: boolean;
}

/** The pits that tell the story of a turn, or of as much of it as has been played. */
export interface Trail {
  readonly side: Side;
  readonly move: Move;
  readonly start: Pit;
  /** Where the first sowing set off: the pit lifted, or the end at which captured seeds entered. */
  readonly sowing?: Sowing;
  /** Where the hand lifted again, in order. */
  readonly lifted: readonly Sowing[];
  readonly captured: readonly Pit[];
  readonly seedsCaptured: number;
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

/** The trail of an unfinished turn: it has no end. */
export function trailSoFar({ before, move }: Trace, steps: readonly Step[]): Trail {
  const captures = steps.filter((step) => step.kind === 'capture');
  const sowing = steps.find((step) => step.kind === 'sow');
  const sown = sowing ? steps.indexOf(sowing) : steps.length;
  return {
    side: before.toMove,
    move,
    start: move.pit,
    sowing: sowing && {
      pit: steps[sown - 1]?.kind === 'lift' ? move.pit : sowing.pits[0]!,
      clockwise: sowing.clockwise,
    },
    lifted: steps.flatMap(({ kind, pit }, index) => {
      // The hand goes on the way it came.
      const arrival = steps[index - 1];
      return kind === 'lift' && arrival?.kind === 'sow' ? [{ pit, clockwise: arrival.clockwise }] : [];
    }),
    captured: [...new Set(captures.map((capture) => capture.from))],
    seedsCaptured: captures.reduce((sum, capture) => sum + capture.seeds, 0),
  };
}

function trailOf(trace: Trace): Trail {
  return { end: trace.question ? undefined : trace.steps.at(-1)?.pit, ...trailSoFar(trace, trace.steps) };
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

function questionOf({ trace, result }: Scene): Pick<MarkedBoard, 'hand' | 'entries' | 'asked'> {
  if (!trace?.question) return { entries: [] };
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
  const { position, bottom, trace, result, clocks } = scene;
  const names = bySide((side) =>
    shortened(drawnName(scene.names?.[side], sideName(side, t)), NAME.size, NAME.room),
  );
  return {
    position,
    bottom,
    names,
    clocks: clocks && bySide((side) => clockOf(clocks[side], !result && side === position.toMove)),
    result,
    headline: scene.caption ?? headlineOf(scene, names, t),
    // A last placement empties the reserve, but its turn still belongs to the first phase.
    phase: phaseOf(trace?.question ? trace.before : position, t),
    featured: featuredSide(scene),
    playable: scene.playable ?? playablePits(scene),
    highlight: scene.highlight ?? [],
    trail: trace && trailOf(trace),
    ...questionOf(scene),
  };
}

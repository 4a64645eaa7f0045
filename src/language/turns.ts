import {
  bySide,
  isFikiri,
  opponent,
  sowingsOf,
  writeMove,
  type BySide,
  type Step,
  type Trace,
} from '../rules/index.js';
import type { Translate } from './translate.js';

/** A turn of more sowings than this is shortened. */
export const SOWINGS_TOLD = 12;

/** How many pits a shortened turn names of each run that it lifts one after another. */
const LIFTS_KEPT = 2;

type Lift = Extract<Step, { kind: 'lift' }>;

function sideNames(t: Translate): BySide<string> {
  return bySide((side) => t(`side-${side}`));
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function fallenQueens({ before, after }: Trace): 'none' | 'own' | 'theirs' | 'both' {
  const fell = bySide((side) => before.queens[side] && !after.queens[side]);
  if (fell[before.toMove]) return fell[opponent(before.toMove)] ? 'both' : 'own';
  return fell[opponent(before.toMove)] ? 'theirs' : 'none';
}

/** A turn in one short sentence: where it began, what it took, and whether a queen fell. */
export function leadSentence(trace: Trace, t: Translate, names = sideNames(t)): string {
  const { before, move, captured, question } = trace;
  const facts = { player: names[before.toMove], pit: move.pit, seeds: captured, queens: fallenQueens(trace) };
  return capitalised(t(captured > 0 ? 'lead-takes' : 'lead-sows', facts)) + (question ? '…' : '.');
}

/** Where the seeds in hand go, if `next` sows them. Naming the first pit gives the direction. */
function sowing(next: Step | undefined, t: Translate): string | undefined {
  if (next?.kind !== 'sow') return undefined;
  const { pits, pit: last } = next;
  const goesRound = new Set(pits).size < pits.length;
  return t(goesRound ? 'way-sowing-round' : 'way-sowing', { seeds: pits.length, first: pits[0]!, last });
}

function start([first, second, third]: readonly Step[], t: Translate): string {
  const { pit, hand: seeds } = first!;
  if (first!.kind === 'lift') return t('way-lifts', { pit, seeds, where: sowing(second, t)! });
  if (second!.kind !== 'lift') return t('way-places', { pit });
  return t('way-places-and-sows', { pit, seeds: second!.hand, where: sowing(third, t)! });
}

function capture(step: Extract<Step, { kind: 'capture' }>, next: Step | undefined, t: Translate): string {
  const facts = { pit: step.pit, seeds: step.seeds, from: step.from };
  const where = sowing(next, t);
  if (where) return t('way-takes-and-sows', { where, ...facts });
  return t(next ? 'way-takes-and-keeps' : 'way-takes', facts);
}

/** Each sowing ends in the pit that is lifted next, so a run of them needs no more than those pits. */
function sowsOn(lifts: readonly Lift[], isShortened: boolean, t: Translate): string {
  const named = isShortened && lifts.length > LIFTS_KEPT + 1 ? lifts.slice(0, LIFTS_KEPT) : lifts;
  const pits = named.map(({ pit, seeds }) => `${pit}\u00a0(${seeds})`).join(', ');
  const more = lifts.length - named.length;
  return more > 0 ? t('way-sows-on-and-on', { pits, more }) : t('way-sows-on', { pits });
}

function end({ steps, move, question }: Trace, t: Translate): string | undefined {
  const { kind, pit } = steps.at(-1)!;
  if (kind !== 'sow') return undefined;
  if (question) return t('way-reaches-queen', { pit });
  return t(move.choices.at(-1) === '=' ? 'way-stays' : 'way-ends', { pit });
}

/**
 * Every pit lifted, every capture and where it entered, and the last pit, for someone counting along.
 * It names pits, never left and right, since the two players see the board from opposite sides.
 */
export function handsWay(trace: Trace, t: Translate): string {
  const { steps } = trace;
  const isShortened = steps.filter((step) => step.kind === 'sow').length > SOWINGS_TOLD;
  const firstSowing = steps.findIndex((step) => step.kind === 'sow');
  const parts: (string | Lift[] | undefined)[] = [start(steps, t)];
  steps.forEach((step, index) => {
    const last = parts.at(-1);
    if (step.kind === 'capture') parts.push(capture(step, steps[index + 1], t));
    if (step.kind !== 'lift' || index < firstSowing) return;
    if (Array.isArray(last)) last.push(step);
    else parts.push([step]);
  });
  const way = [...parts, end(trace, t)]
    .map((part) => (Array.isArray(part) ? sowsOn(part, isShortened, t) : part))
    .filter(Boolean)
    .join(t('way-separator'));
  return capitalised(way) + (trace.question ? '…' : '.');
}

/** One of `sowingsOf` a turn, in a sentence. Told one after another, they name every pit lifted. */
export function tellSowing(trace: Trace, index: number, t: Translate): string {
  const sowings = sowingsOf(trace);
  const steps = sowings[index]!;
  const taken = steps.find((step) => step.kind === 'capture');
  const parts = [
    steps[0] !== taken && start(steps, t),
    taken && capture(taken, steps[steps.indexOf(taken) + 1], t),
    index === sowings.length - 1 && end(trace, t),
  ];
  const way = parts.filter(Boolean).join(t('way-separator'));
  // A later sowing may begin with a pit's name, which a capital would turn into the other side's.
  return index === 0 ? `${capitalised(way)}.` : t('way-then', { way });
}

/** What a finished turn changes for the next one. */
function consequences({ before, after, question }: Trace, t: Translate): string[] {
  if (question) return [];
  return [
    ...(after.blocked ? [t('way-blocks', { pit: after.blocked })] : []),
    ...(!isFikiri(before) && isFikiri(after) ? [t('way-begins-fikiri')] : []),
  ];
}

/** The details of a turn, as a line of small print in Markdown: its notation, the hand's way and what follows. */
export function smallPrint(trace: Trace, t: Translate): string {
  return [`-# \`${writeMove(trace.move)}\``, handsWay(trace, t), ...consequences(trace, t)].join(' ');
}

/** The lead sentence, and under it the small print. */
export function tellTurn(trace: Trace, t: Translate, names = sideNames(t)): string {
  return `${leadSentence(trace, t, names)}\n${smallPrint(trace, t)}`;
}

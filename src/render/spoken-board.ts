import type { Translate } from '../language/translate.js';
import {
  backRow,
  facingPit,
  frontRow,
  isFront,
  opponent,
  ownerOf,
  PITS,
  QUEEN_PITS,
  RULESETS,
  seedsIn,
  type Pit,
  type Position,
  type Side,
} from '../rules/index.js';
import { decisionNotes, pathNotes, withFullStop } from './alt-text.js';
import { markedBoard, sideName, type MarkedBoard, type Scene } from './scene.js';

/** Code spans, links and mentions, which are left as they are; an arrow that gives a direction; or a pit's label. */
const SIGNS =
  /`[^`]*`|<[^>]*>|https?:\S+| \([←→⇤⇥]\)|[←⇤⇥]|(?<=[ABab][1-8] )→|(?<![\p{L}\d])[ABab][1-8](?![\p{L}\d])/gu;

const ARROWS: Readonly<Record<string, string>> = {
  '←': 'spoken-left',
  '⇤': 'spoken-left',
  '→': 'spoken-right',
  '⇥': 'spoken-right',
};

function pitName(pit: Pit, listener: Side, t: Translate): string {
  const owner = ownerOf(pit);
  const key = `spoken-${owner === listener ? 'own' : 'other'}-${isFront(pit) ? 'front' : 'back'}`;
  return t(key, { number: pit.slice(1), side: sideName(owner, t) });
}

/** Puts a text's pits and arrows into words, since A3 and a3 sound the same, and an arrow may not sound at all. */
export function sayPits(text: string, listener: Side, t: Translate): string {
  return text.replace(SIGNS, (found) => {
    // An arrow in brackets only repeats the word before it.
    if (found.startsWith(' (')) return '';
    if (ARROWS[found]) return t(ARROWS[found]);
    const pit = PITS.find((each) => each === found);
    return pit ? pitName(pit, listener, t) : found;
  });
}

/** Counts are in words and pits in figures, so that the ear can tell them apart. */
function countOf(seeds: number, t: Translate): { seeds: number; count: string } {
  return { seeds, count: t('spoken-numbers').split(/,\s+/)[seeds] ?? String(seeds) };
}

function frontPit(pit: Pit, position: Position, t: Translate): string {
  const named = (each: Pit): string =>
    each === QUEEN_PITS[ownerOf(each)] && position.queens[ownerOf(each)]
      ? t('spoken-queen', { pit: each })
      : each;
  const across = facingPit(pit);
  return t('spoken-pair', {
    pit: named(pit),
    holds: t('spoken-seeds', countOf(seedsIn(position, pit), t)),
    facing: t('spoken-facing', { ...countOf(seedsIn(position, across), t), pit: named(across) }),
  });
}

function backPits(side: Side, { position, bottom }: MarkedBoard, t: Translate): string {
  const pits = backRow(side)
    .filter((pit) => seedsIn(position, pit) > 0)
    .map((pit) => t('spoken-back-pit', { ...countOf(seedsIn(position, pit), t), number: pit.slice(1) }));
  const facts = { pits: pits.join(', ') || t('spoken-seeds', countOf(0, t)), side: sideName(side, t) };
  return t(side === bottom ? 'spoken-own-back-row' : 'spoken-other-back-row', facts);
}

function reserves({ position, bottom }: MarkedBoard, t: Translate): string | false {
  const [own, other] = [bottom, opponent(bottom)].map((side) => countOf(position.reserves[side], t).count);
  const side = sideName(opponent(bottom), t);
  return RULESETS[position.rules].reserve > 0 && t('spoken-reserves', { own: own!, other: other!, side });
}

/** Minutes and seconds are named, since a screen reader takes 2:05 for a time of day. */
function timeLeft(side: Side, { clocks, bottom }: MarkedBoard, t: Translate): string | undefined {
  if (!clocks) return undefined;
  const { minutes, seconds, isRunning } = clocks[side];
  const key = side === bottom ? 'spoken-own-clock' : 'spoken-other-clock';
  return t(key, { minutes, seconds, side: sideName(side, t), state: isRunning ? 'running' : 'stopped' });
}

/** The board for a screen reader: sentences with no grid, facing pits together, from the side at the bottom. */
export function spokenBoard(scene: Scene, t: Translate): string {
  // Outside a code block, a player's name could format the message.
  const board = markedBoard({ ...scene, names: undefined }, t);
  const { position, bottom, headline, phase, trail } = board;
  const sentences = [
    `${withFullStop(headline)} ${phase}. ${t('spoken-seat', { side: sideName(bottom, t) })}`,
    ...[bottom, opponent(bottom)].map((side) => timeLeft(side, board, t)),
    reserves(board, t),
    ...frontRow(bottom).map((pit) => frontPit(pit, position, t)),
    ...[bottom, opponent(bottom)].map((side) => backPits(side, board, t)),
    trail &&
      [t(`spoken-trail-${trail.extent}`, { pit: trail.start }), ...pathNotes(trail, t)]
        .filter(Boolean)
        .join(' '),
    ...decisionNotes(board, t),
  ];
  return sentences
    .filter((sentence) => typeof sentence === 'string')
    .map((sentence) => sayPits(sentence, bottom, t).replace(/^./, (letter) => letter.toUpperCase()))
    .join('\n');
}

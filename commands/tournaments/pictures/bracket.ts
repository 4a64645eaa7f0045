import type { Translate } from '../../../src/language/translate.js';
import { paintIcon } from '../../../src/render/art/icons.js';
import { textWidth, write, writeWithin } from '../../../src/render/art/lettering.js';
import { paintHollow, paintPlank } from '../../../src/render/art/plank.js';
import { outlineBox, type Box } from '../../../src/render/art/shapes.js';
import { shade } from '../../../src/render/colour.js';
import type { Pen } from '../../../src/render/raster/bitmap.js';
import { THEME } from '../../../src/render/theme.js';
import { labeller } from './labels.js';
import { CARVED, EDGE, FADED, SHEET_TOP, SHEET_WIDTH, sheetPng, SMALL_TEXT, type Heading } from './sheet.js';

export interface BracketLine {
  /** Empty while the player is not known. */
  readonly name: string;
  readonly score: string;
  readonly status: 'won' | 'out' | null;
}

export interface BracketMatch {
  readonly lines: readonly BracketLine[];
  readonly live: boolean;
}

export interface BracketRound {
  readonly name: string;
  readonly matches: readonly BracketMatch[];
}

export interface Bracket extends Heading {
  /** At most three, each with half as many matches as the one before. */
  readonly rounds: readonly BracketRound[];
  /** Whether the last of them is the final. */
  readonly endsInFinal: boolean;
}

const LINE = 46;
const MATCH = 2 * LINE + 22;
const HEAD = 50;
const GAP = 22;
const INSET = EDGE + 12;
const WIDEST = 440;

function boxOf({ rounds }: Bracket, round: number, index: number): Box {
  const width = Math.min(WIDEST, Math.floor((SHEET_WIDTH - 2 * INSET + GAP) / rounds.length) - GAP);
  const left = (SHEET_WIDTH - rounds.length * (width + GAP) + GAP) / 2;
  const middle = SHEET_TOP + HEAD + (index + 0.5) * MATCH * 2 ** round;
  return { x: left + round * (width + GAP), y: middle - LINE, width, height: 2 * LINE };
}

/** A groove from the side of a match to that of the one that its winner plays. */
function paintGroove(pen: Pen, from: Box, to: Box): void {
  const [y, x] = [from.y + LINE, to.x - GAP / 2];
  pen.beginPath();
  pen.moveTo(from.x + from.width, y);
  pen.arcTo(x, y, x, to.y + LINE, 8);
  pen.lineTo(x, to.y + LINE);
  pen.lineTo(to.x, to.y + LINE);
  pen.strokeStyle = shade(THEME.wood, 0.3);
  pen.lineWidth = 4;
  pen.stroke();
}

function paintMatch(
  pen: Pen,
  { lines, live }: BracketMatch,
  box: Box,
  labelOf: (name: string) => string,
): void {
  paintHollow(pen, box, 16);
  if (live) outlineBox(pen, box, 16, THEME.north);
  pen.fillStyle = shade(THEME.wood, 0.35);
  pen.fillRect(box.x + 10, box.y + LINE - 1, box.width - 20, 2);
  lines.forEach(({ name, score, status }, index) => {
    const y = box.y + (index + 0.5) * LINE;
    const colour = status === null ? THEME.text : { won: THEME.south, out: FADED }[status];
    const room = box.width - 30 - textWidth(score, 30);
    writeWithin(pen, labelOf(name), box.x + 12, y, { size: 30, colour, align: 'left', room });
    write(pen, score, box.x + box.width - 12, y, { size: 30, colour, align: 'right' });
  });
}

/** A player has one label throughout, which leaves room for the widest score. */
export function bracketLabeller(bracket: Bracket): (name: string) => string {
  const lines = bracket.rounds.flatMap(({ matches }) => matches.flatMap((match) => match.lines));
  const widest = Math.max(...lines.map(({ score }) => textWidth(score, 30)));
  return labeller(
    lines.map(({ name }) => name),
    boxOf(bracket, 0, 0).width - 30 - widest,
  );
}

export function bracketPng(bracket: Bracket): Promise<Buffer> {
  const { rounds, endsInFinal } = bracket;
  const height = HEAD + rounds[0]!.matches.length * MATCH + 12;
  const labelOf = bracketLabeller(bracket);
  return sheetPng(bracket, SHEET_TOP + height + EDGE, (pen) => {
    paintPlank(pen, { x: EDGE, y: SHEET_TOP, width: SHEET_WIDTH - 2 * EDGE, height });
    rounds.forEach(({ name, matches }, round) => {
      const { x, width } = boxOf(bracket, round, 0);
      writeWithin(pen, name, x + width / 2, SHEET_TOP + 30, {
        size: SMALL_TEXT,
        colour: CARVED,
        room: width + 12,
      });
      matches.forEach((match, index) => {
        const box = boxOf(bracket, round, index);
        if (round + 1 < rounds.length) paintGroove(pen, box, boxOf(bracket, round + 1, index >> 1));
        paintMatch(pen, match, box, labelOf);
      });
    });
    if (!endsInFinal || rounds.length === 1) return;
    const { x, y, width } = boxOf(bracket, rounds.length - 1, 0);
    paintIcon(pen, 'crown', x + width / 2, y - 30, { size: 44, colour: THEME.south, halo: THEME.ink });
  });
}

/** The same in words, a line for each round and match. */
export function bracketInWords({ rounds }: Bracket, t: Translate): string[] {
  return rounds.flatMap(({ name, matches }) => {
    const known = matches.filter(({ lines }) => lines.some((line) => line.name));
    const written = known.map(({ lines }) =>
      lines.map((line) => `${line.name || t('tournament-unknown')} ${line.score}`.trim()).join(' – '),
    );
    return written.length > 0 ? [name, ...written] : [];
  });
}

import type { Translate } from '../language/translate.js';
import { memo } from '../memo.js';
import { opponent, RULESETS, type Side } from '../rules/index.js';
import { emblem } from './art/emblems.js';
import type { Icon } from './art/icons.js';
import { lettering, letters, lettersWidth, shortened, textWidth } from './art/lettering.js';
import { seedsInCup } from './art/seeds.js';
import { paintBox } from './art/shapes.js';
import { tag } from './art/tag.js';
import { CUPS, NAME, PICTURE, type Point } from './layout.js';
import type { Drawing, Layer } from './raster/sprites.js';
import { clockFace, sideName, type MarkedBoard, type SceneResult, type ShownClock } from './scene.js';
import { THEME } from './theme.js';
import { wrap } from './wrap.js';

const INSET = 12;
const SMALL_PRINT = { size: 16, colour: THEME.mutedText };

/** From the rim of a cup to the middle of its count. */
const COUNT_OFFSET = 24;

/** Drawings side by side, from left to right. */
type Line = readonly Drawing[];

/** The edge of a line that is held in place. */
type Edge = 'left' | 'right';

function widthOf(line: Line): number {
  return line.reduce((sum, drawing) => sum + drawing.width, 0);
}

function inLine(line: Line, x: number, y: number, edge: Edge): Layer[] {
  let left = edge === 'left' ? x : x - widthOf(line);
  return line.map((drawing) => {
    left += drawing.width;
    return { drawing, at: { x: left - drawing.width / 2, y } };
  });
}

const LINE_PITCH = 21;

/** Lines one under another, centred on `y`. */
function stacked(lines: readonly Line[], x: number, y: number, edge: Edge): Layer[] {
  return lines.flatMap((line, index) =>
    inLine(line, x, y + LINE_PITCH * (index - (lines.length - 1) / 2), edge),
  );
}

const EMBLEM = { size: 40, gap: 8 };
const CLOCK = { width: 92, height: 34, size: 26, gap: 10 };

const clockPlate = memo((colour: string): Drawing => ({
  key: `clock ${colour}`,
  ...CLOCK,
  paint: (pen) => paintBox(pen, { ...CLOCK, x: -CLOCK.width / 2, y: -CLOCK.height / 2 }, 8, colour),
}));

/** A running clock is dark on a bright plate. A stopped one has no plate. */
function clockLayers(clock: ShownClock, side: Side, at: Point): Layer[] {
  const digits = letters(clockFace(clock), {
    size: CLOCK.size,
    colour: clock.isRunning ? THEME.ink : THEME.mutedText,
  });
  return [
    ...(clock.isRunning ? [{ drawing: clockPlate(THEME[side]), at }] : []),
    ...inLine(digits, at.x - widthOf(digits) / 2, at.y, 'left'),
  ];
}

/** A player's cup, its count, their name and their clock, and how far these reach from their edge of the picture. */
function player(side: Side, board: MarkedBoard, t: Translate): { layers: Layer[]; reach: number } {
  const { position, bottom, names, clocks } = board;
  const [cup, edge] = side === bottom ? ([CUPS.bottom, 'left'] as const) : ([CUPS.top, 'right'] as const);
  const at = (reach: number): Point => ({ x: edge === 'left' ? reach : PICTURE.width - reach, y: cup.y });
  const layers: Layer[] = [];
  let reach = INSET;

  if (RULESETS[position.rules].reserve > 0) {
    const rim = CUPS.bottom.x + cup.width / 2;
    const seeds = position.reserves[side];
    const count = lettering(String(seeds), { size: 30, colour: THEME.text });
    layers.push({ drawing: seedsInCup(seeds), at: cup }, { drawing: count, at: at(rim + COUNT_OFFSET) });
    reach = rim + 2 * COUNT_OFFSET;
  }

  const animal = board.emblems[side];
  if (animal) {
    layers.push({ drawing: emblem(animal, EMBLEM.size, THEME[side]), at: at(reach + EMBLEM.size / 2) });
    reach += EMBLEM.size + EMBLEM.gap;
  }

  const lines = [letters(names[side], { size: NAME.size, colour: THEME[side] })];
  if (names[side] !== sideName(side, t)) lines.push([lettering(sideName(side, t), SMALL_PRINT)]);
  layers.push(...stacked(lines, at(reach).x, cup.y, edge));
  reach += Math.max(...lines.map(widthOf));

  if (clocks) {
    layers.push(...clockLayers(clocks[side], side, at(reach + CLOCK.gap + CLOCK.width / 2)));
    reach += CLOCK.gap + CLOCK.width;
  }
  return { layers, reach };
}

function resultIcon(result: SceneResult): Icon {
  if (result === 'called-off') return 'captured';
  return result.winner ? 'star' : 'draw';
}

/** A headline too long for one line takes two, and is cut short after that. */
function longHeadline(text: string, colour: string, room: number): Line[] {
  const linesAt = (size: number): string[] => wrap(text, (line) => lettersWidth(line, size) <= room);
  const size = linesAt(21).length <= 2 ? 21 : 16;
  const [first = '', ...rest] = linesAt(size);
  return [first, shortened(rest.join(' '), size, room)].map((line) => letters(line, { size, colour }));
}

function headline({ headline, featured, result }: MarkedBoard, room: number): Line[] {
  const colour = featured ? THEME[featured] : THEME.text;
  const size = [25, 21].find((size) => lettersWidth(headline, size) <= room);
  if (!size) return longHeadline(headline, colour, room);

  const banner =
    result && tag({ icon: resultIcon(result), text: headline, size: 22, colour: THEME.ink, fill: colour });
  return [banner && banner.width <= room ? [banner] : letters(headline, { size, colour })];
}

/** Everything that lies round the board: the headline, the players and the phase. */
export function marginLayers(board: MarkedBoard, t: Translate): Layer[] {
  const [near, far] = [player(board.bottom, board, t), player(opponent(board.bottom), board, t)];
  const roomBeside = ({ reach }: { reach: number }): number => PICTURE.width - reach - 2 * INSET;
  const phase = wrap(board.phase, (line) => textWidth(line, SMALL_PRINT.size) <= roomBeside(near));
  return [
    ...stacked(headline(board, roomBeside(far)), INSET, CUPS.top.y, 'left'),
    ...far.layers,
    ...near.layers,
    ...stacked(
      phase.map((line) => [lettering(line, SMALL_PRINT)]),
      PICTURE.width - INSET,
      CUPS.bottom.y,
      'right',
    ),
  ];
}

import type { Translate } from '../../../src/language/translate.js';
import { paintIcon } from '../../../src/render/art/icons.js';
import { write, writeWithin } from '../../../src/render/art/lettering.js';
import { paintHollow, paintPlank } from '../../../src/render/art/plank.js';
import { outlineBox } from '../../../src/render/art/shapes.js';
import { shade } from '../../../src/render/colour.js';
import {
  PORTRAIT,
  PORTRAIT_BOTTOM,
  PORTRAIT_TOP,
  portraitPng,
  type PortraitWords,
} from '../../../src/render/portrait.js';
import type { Pen } from '../../../src/render/raster/bitmap.js';
import { THEME } from '../../../src/render/theme.js';
import { labeller } from './labels.js';
import { sheetPng, type Heading } from './sheet.js';

export interface Podium extends Heading {
  /** Two can share a rank. */
  readonly medals: readonly { readonly rank: number; readonly name: string }[];
}

const HEIGHT = 560;
const FLOOR = HEIGHT - 16;
const STEP_WIDTH = 252;

const STEPS = [
  { rank: 1, x: 400, height: 270, colour: THEME.south },
  { rank: 2, x: 142, height: 190, colour: THEME.text },
  { rank: 3, x: 658, height: 130, colour: shade(THEME.wood, 0.88) },
];

/** The rank lies in a pit: for the champion, a queen's square one. */
function paintStep(pen: Pen, { rank, x, height, colour }: (typeof STEPS)[number], names: string[]): void {
  const top = FLOOR - height;
  paintPlank(pen, { x: x - STEP_WIDTH / 2, y: top, width: STEP_WIDTH, height });
  const side = rank === 1 ? 124 : 88;
  const pit = { x: x - side / 2, y: top + (height - side) / 2 - 3, width: side, height: side };
  const radius = rank === 1 ? 18 : side / 2;
  paintHollow(pen, pit, radius);
  outlineBox(pen, pit, radius, colour);
  write(pen, String(rank), x, pit.y + side / 2, { size: Math.round(side * 0.6), colour });
  // The champion's name stands above the others, and so has room to spread.
  const style = rank === 1 ? { size: 50, colour, room: 600 } : { size: 34, colour, room: STEP_WIDTH - 8 };
  names
    .toReversed()
    .forEach((name, index) => writeWithin(pen, name, x, top - 10 - style.size * (0.6 + 1.3 * index), style));
  if (rank === 1) paintIcon(pen, 'crown', x, top - 112, { size: 76, colour });
}

export function podiumPng(podium: Podium): Promise<Buffer> {
  const labelOf = labeller(
    podium.medals.filter(({ rank }) => rank > 1).map(({ name }) => name),
    STEP_WIDTH - 8,
  );
  return sheetPng(podium, HEIGHT, (pen) => {
    for (const step of STEPS) {
      const names = podium.medals.filter(({ rank }) => rank === step.rank).map(({ name }) => name);
      if (names.length > 0) paintStep(pen, step, step.rank > 1 ? names.map(labelOf) : names);
    }
  });
}

/** Upright, for a phone's chat: the champion under a crown, and a plank for each other medal. */
export function podiumPortrait(podium: Podium & PortraitWords): Promise<Buffer> {
  const [champion, ...others] = podium.medals;
  const [middle, width, row] = [PORTRAIT.width / 2, PORTRAIT.width - 48, 92];
  const top = (PORTRAIT_TOP + PORTRAIT_BOTTOM - 270 - others.length * row) / 2;
  return portraitPng(podium, (pen) => {
    paintIcon(pen, 'crown', middle, top + 54, { size: 110, colour: THEME.south });
    paintPlank(pen, { x: 24, y: top + 116, width, height: 144 });
    const pit = { x: 40, y: top + 131, width: width - 32, height: 108 };
    paintHollow(pen, pit, 18);
    outlineBox(pen, pit, 18, THEME.south);
    writeWithin(pen, champion!.name, middle, pit.y + pit.height / 2, {
      size: 60,
      colour: THEME.south,
      room: width - 64,
    });
    others.forEach(({ rank, name }, index) => {
      const [y, { colour }] = [top + 274 + index * row, STEPS[rank - 1]!];
      paintPlank(pen, { x: 56, y, width: width - 64, height: row - 10 });
      paintHollow(pen, { x: 68, y: y + 10, width: width - 88, height: 56 }, 28);
      write(pen, String(rank), 102, y + 38, { size: 38, colour });
      writeWithin(pen, name, 140, y + 38, { size: 38, colour, align: 'left', room: width - 180 });
    });
  });
}

export function podiumInWords({ medals }: Podium, t: Translate): string[] {
  return medals.map(({ rank, name }) => t('tournament-podium-line', { rank, name }));
}

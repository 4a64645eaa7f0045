import { seededRandom } from '../../random.js';
import { shade } from '../colour.js';
import type { Pen } from '../raster/bitmap.js';
import { THEME } from '../theme.js';
import { paintBox, type Box } from './shapes.js';

/** The wood of the pictures that are not boards: profiles, ladders and tournaments. */

const HOLLOW = shade(THEME.wood, 0.17);

/** A piece of the board's wood, lit from above. */
export function paintPlank(pen: Pen, box: Box): void {
  const { x, y, width, height } = box;
  paintBox(pen, box, 24, shade(THEME.wood, 0.42));
  paintBox(pen, { ...box, height: height - 6 }, 24, shade(THEME.wood, 0.88));
  paintBox(pen, { ...box, y: y + 3, height: height - 9 }, 24, shade(THEME.wood, 0.74));
  // Short strokes between the corners stand for the grain, at a fraction of the cost of the board's.
  const random = seededRandom(height);
  for (let down = 14; down < height - 16; down += 7) {
    const [from, length] = [random(), 0.25 + 0.5 * random()];
    pen.fillStyle = shade(THEME.wood, 0.74 + THEME.grain * 0.07 * (random() - 0.5));
    pen.fillRect(
      Math.round(x + 10 + from * (1 - length) * (width - 20)),
      y + down,
      Math.round(length * (width - 20)),
      3,
    );
  }
}

/** A hollow cut into a plank, whose lower lip catches the light. */
export function paintHollow(pen: Pen, box: Box, radius: number): void {
  paintBox(pen, { ...box, y: box.y + 3 }, radius, shade(THEME.wood, 0.92));
  paintBox(pen, box, radius, HOLLOW);
}

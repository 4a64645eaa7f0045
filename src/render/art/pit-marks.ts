import { PIT_RADIUS, pitShape } from '../layout.js';
import type { Drawing } from '../raster/compose.js';
import { THEME } from '../theme.js';
import { paintIcon } from './icons.js';

/** A line round the rim of a pit. */
export function ring(square: boolean, colour: string, line: 'solid' | 'dashed'): Drawing {
  const { width, height, radius } = pitShape(square);
  return {
    key: `ring ${square} ${colour} ${line}`,
    width: width + 12,
    height: height + 12,
    paint(pen) {
      pen.beginPath();
      pen.roundRect(-width / 2, -height / 2, width, height, radius);
      pen.strokeStyle = THEME.ink;
      pen.lineWidth = 8;
      pen.stroke();
      const perimeter = 2 * (width + height) - (8 - 2 * Math.PI) * radius;
      if (line === 'dashed') pen.setLineDash([perimeter / 20, perimeter / 30]);
      pen.strokeStyle = colour;
      pen.lineWidth = 5;
      pen.stroke();
    },
  };
}

/** Bars across a pit that may not be played. */
export const BARS: Drawing = {
  key: 'bars',
  width: 2 * PIT_RADIUS,
  height: 2 * PIT_RADIUS,
  paint(pen) {
    pen.beginPath();
    pen.arc(0, 0, PIT_RADIUS - 1, 0, 2 * Math.PI);
    pen.clip();
    pen.rotate(Math.PI / 4);
    pen.fillStyle = THEME.capture;
    for (let x = -PIT_RADIUS + 4; x < PIT_RADIUS; x += 18) pen.fillRect(x, -PIT_RADIUS, 5, 2 * PIT_RADIUS);
  },
};

/** Upright and bright while the queen stands; dark and toppled once she has fallen. */
export function crown(standing: boolean, colour: string): Drawing {
  return {
    key: `crown ${standing} ${colour}`,
    width: 40,
    height: 40,
    paint(pen) {
      if (!standing) pen.rotate(-0.62 * Math.PI);
      const style = standing
        ? { size: 28, colour, halo: THEME.ink }
        : { size: 22, colour: THEME.ink, halo: THEME.wood.at(-2) };
      paintIcon(pen, 'crown', 0, 0, style);
    },
  };
}

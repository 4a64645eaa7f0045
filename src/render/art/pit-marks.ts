import { PIT_RADIUS, pitShape } from '../layout.js';
import type { Drawing } from '../raster/sprites.js';
import { THEME } from '../theme.js';
import { paintIcon } from './icons.js';

const DASHES = 8;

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
      if (line === 'dashed') {
        const perimeter = 2 * (width + height) - (8 - 2 * Math.PI) * radius;
        pen.setLineDash([(0.55 * perimeter) / DASHES, (0.45 * perimeter) / DASHES]);
        pen.lineCap = 'round';
      }
      pen.strokeStyle = THEME.ink;
      pen.lineWidth = line === 'solid' ? 6.5 : 10;
      pen.stroke();
      pen.strokeStyle = colour;
      pen.lineWidth = line === 'solid' ? 4 : 6;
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
    for (let x = -PIT_RADIUS + 4; x < PIT_RADIUS; x += 14) pen.fillRect(x, -PIT_RADIUS, 4, 2 * PIT_RADIUS);
  },
};

/** The crown of a standing queen, or the flag where a turn ended. */
export function cornerMark(icon: 'crown' | 'end', colour: string): Drawing {
  return {
    key: `corner ${icon} ${colour}`,
    width: 36,
    height: 36,
    paint: (pen) => paintIcon(pen, icon, 0, 0, { size: 26, colour, halo: THEME.ink }),
  };
}

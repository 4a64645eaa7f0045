import { shade } from '../colour.js';
import { PIT_RADIUS, pitShape } from '../layout.js';
import type { Drawing } from '../raster/sprites.js';
import { THEME } from '../theme.js';
import { paintIcon } from './icons.js';

const DASHES = 12;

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
      pen.lineWidth = 6.5;
      pen.stroke();
      pen.strokeStyle = colour;
      pen.lineWidth = 4;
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

/** Upright and in her side's colour while the queen stands; once she has fallen, dull and on its side. */
export function crown(standing: boolean, colour: string): Drawing {
  const look = standing ? { size: 24, colour } : { size: 20, colour: shade(THEME.wood, 0.85) };
  return {
    key: `crown ${standing} ${colour}`,
    width: 44,
    height: 44,
    paint(pen) {
      if (!standing) pen.rotate(-0.6 * Math.PI);
      paintIcon(pen, 'crown', 0, 0, { ...look, halo: THEME.ink });
    },
  };
}

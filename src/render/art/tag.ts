import type { Drawing } from '../raster/sprites.js';
import { paintIcon, type Icon } from './icons.js';
import { textWidth, write } from './lettering.js';

/** A word or number between icons, on a rounded plate if it has a `fill`. */
export interface Tag {
  readonly before?: readonly Icon[];
  readonly text: string;
  readonly after?: readonly Icon[];
  readonly size: number;
  readonly colour: string;
  readonly iconColour?: string;
  readonly fill?: string;
  readonly outline?: string;
}

export function tag(options: Tag): Drawing {
  const { before = [], text, after = [], size, colour, iconColour = colour, fill, outline } = options;
  const iconSize = size * 0.75;
  const gap = size * 0.16;
  const parts = [
    ...before.map((icon) => ({ icon, width: iconSize })),
    { icon: null, width: textWidth(text, size) },
    ...after.map((icon) => ({ icon, width: iconSize })),
  ];
  const contents = parts.reduce((sum, part) => sum + part.width + gap, -gap);
  const width = 2 * Math.round(contents / 2 + size * 0.3);
  const height = 2 * Math.round(size * 0.56);
  return {
    key: `tag ${before.join()} ${after.join()} ${size} ${colour} ${iconColour} ${fill} ${outline} ${text}`,
    width: width + 4,
    height: height + 4,
    paint(pen) {
      pen.beginPath();
      pen.roundRect(-width / 2, -height / 2, width, height, height / 2);
      if (outline) {
        pen.strokeStyle = outline;
        pen.lineWidth = 4;
        pen.stroke();
      }
      if (fill) {
        pen.fillStyle = fill;
        pen.fill();
      }
      let left = -contents / 2;
      for (const part of parts) {
        const centre = left + part.width / 2;
        if (part.icon) paintIcon(pen, part.icon, centre, 0, { size: iconSize, colour: iconColour });
        else write(pen, text, centre, 0, { size, colour });
        left += part.width + gap;
      }
    },
  };
}

import type { Drawing } from '../raster/sprites.js';
import { paintIcon, type Icon } from './icons.js';
import { textWidth, write } from './lettering.js';

/** A word or number on a rounded plate, after its icon if it has one. */
export interface Tag {
  readonly icon?: Icon;
  readonly text: string;
  readonly size: number;
  readonly colour: string;
  /** The plate's colour. */
  readonly fill: string;
  readonly outline?: string;
}

export function tag({ icon, text, size, colour, fill, outline }: Tag): Drawing {
  const iconSize = size * 0.75;
  const indent = icon ? iconSize + size * 0.16 : 0;
  const contents = indent + textWidth(text, size);
  const width = 2 * Math.round(contents / 2 + size * 0.3);
  const height = 2 * Math.round(size * 0.56);
  return {
    key: `tag ${icon} ${size} ${colour} ${fill} ${outline} ${text}`,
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
      pen.fillStyle = fill;
      pen.fill();
      if (icon) paintIcon(pen, icon, (iconSize - contents) / 2, 0, { size: iconSize, colour });
      write(pen, text, indent / 2, 0, { size, colour });
    },
  };
}

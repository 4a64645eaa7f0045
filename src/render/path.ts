/**
 * A turn's path: an arrow from each pit that the hand passed to the next, the seeds lost by each captured pit, and a
 * red line to where the last of those seeds entered. docs/pictures.md says why the path is drawn this way.
 */
import { Path2D } from '@napi-rs/canvas';
import { memo } from '../memo.js';
import { bySide, type Side } from '../rules/index.js';
import { paintIcon } from './art/icons.js';
import { tag } from './art/tag.js';
import { BOARD, centreOf, PIT_RADIUS, type Point } from './layout.js';
import type { Drawing, Layer } from './raster/sprites.js';
import type { MarkedBoard, Trail } from './scene.js';
import { THEME } from './theme.js';

/** An arrow reaches a little into both of its pits, but leaves their counts clear. */
const ARROW = 'M-13-2.5H0V-8.5L12 0L0 8.5V2.5H-13Z';
const FAINT_ARROW = 'M-4-7L6 0L-4 7Z';

const LINE_WIDTH = 7;
const BEND = 16;

/** A side has 16 pits, so the last 17 of a leg cover every gap that it crossed. */
const PITS_IN_A_ROUND = 17;

function arrowDrawing(angle: number, shape: string, colour: string): Drawing {
  return {
    key: `arrow ${angle} ${shape} ${colour}`,
    width: 36,
    height: 36,
    paint(pen) {
      pen.rotate(angle);
      pen.lineJoin = 'round';
      pen.lineWidth = shape === ARROW ? 4 : 1;
      pen.strokeStyle = THEME.ink;
      pen.stroke(new Path2D(shape));
      pen.fillStyle = colour;
      pen.fill(new Path2D(shape));
    },
  };
}

const boldArrow = bySide((side) => memo((angle: number) => arrowDrawing(angle, ARROW, THEME[side])));
const faintArrow = memo((angle: number) => arrowDrawing(angle, FAINT_ARROW, THEME.ink));

/** The last leg is bold. An earlier leg shows faintly, and only in the gaps that no later leg crossed. */
function arrows({ side, legs }: Trail, bottom: Side): Layer[] {
  const byGap = new Map<string, Layer>();
  const last = legs.at(-1);
  for (const leg of legs) {
    const arrow = leg === last ? boldArrow[side] : faintArrow;
    const centres = leg.pits.slice(-PITS_IN_A_ROUND).map((pit) => centreOf(pit, bottom));
    centres.slice(1).forEach((to, index) => {
      const from = centres[index]!;
      const at = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      byGap.set(`${at.x} ${at.y}`, { drawing: arrow(Math.atan2(to.y - from.y, to.x - from.x)), at });
    });
  }
  return [...byGap.values()];
}

/** The line runs between the front rows, from a captured pit to the end pit where its seeds entered. */
function carriedSeeds(from: Point, entry: Point): Layer {
  const across = entry.x - from.x;
  const down = entry.y - BOARD.y;
  const head = down - Math.sign(down) * (PIT_RADIUS + 3);
  const drawing: Drawing = {
    key: `carried ${across} ${down}`,
    width: Math.abs(across) + 36,
    height: 2 * Math.abs(down),
    paint(pen) {
      pen.translate(-across / 2, 0);
      pen.beginPath();
      pen.moveTo(0, -down);
      pen.arcTo(0, 0, across, 0, BEND);
      pen.arcTo(across, 0, across, head, Math.abs(head));
      pen.lineTo(across, head);
      for (const [colour, width] of [
        [THEME.ink, LINE_WIDTH + 4],
        [THEME.capture, LINE_WIDTH],
      ] as const) {
        pen.strokeStyle = colour;
        pen.lineWidth = width;
        pen.stroke();
      }
      pen.translate(across, head);
      pen.rotate((Math.sign(down) * Math.PI) / 2);
      paintIcon(pen, 'triangle', 0, 0, { size: 21, colour: THEME.capture, halo: THEME.ink });
    },
  };
  return { drawing, at: { x: from.x + across / 2, y: BOARD.y } };
}

const seedsLost = memo((seeds: number) =>
  tag({ text: `–${seeds}`, size: 24, colour: THEME.text, fill: THEME.capture, outline: THEME.ink }),
);

export function pathLayers({ trail, bottom, hand }: MarkedBoard): Layer[] {
  if (!trail) return [];
  const { legs } = trail;
  const [taken, entry] = [legs.at(-2)?.capture, legs.at(-1)!.pits[0]!];
  // A captured pit stays empty for the rest of the turn, so there is room in it for what it lost.
  const losses = legs
    .flatMap((leg) => leg.capture ?? [])
    .filter(({ from }) => from !== hand?.pit)
    .map(({ from, seeds }) => ({ drawing: seedsLost(seeds), at: centreOf(from, bottom) }));
  return [
    ...arrows(trail, bottom),
    ...(taken ? [carriedSeeds(centreOf(taken.from, bottom), centreOf(entry, bottom))] : []),
    ...losses,
  ];
}

import { memo } from '../memo.js';
import { frontRow, ownerOf, PITS, seedsIn, type Pit } from '../rules/index.js';
import type { Icon } from './art/icons.js';
import { lettering } from './art/lettering.js';
import { BARS, crown, ring } from './art/pit-marks.js';
import { seedsInPit } from './art/seeds.js';
import { tag, type Tag } from './art/tag.js';
import { shade } from './colour.js';
import { COUNT_DROP, headingAt, isQueenPit, centreOf } from './layout.js';
import type { Drawing, Layer } from './raster/sprites.js';
import type { MarkedBoard } from './scene.js';
import { THEME } from './theme.js';

const LABEL_SIZE = 22;
const BURNT = shade(THEME.wood, 0);
const PLAIN_LABELS = new Map(PITS.map((pit) => [pit, lettering(pit, { size: LABEL_SIZE, colour: BURNT })]));
const COUNT = { size: 30, colour: THEME.text, halo: THEME.ink };
const EMPTY_COUNT = { size: 26, colour: shade(THEME.wood, 0.82) };

const numeral = memo((seeds: number) => lettering(String(seeds), seeds > 0 ? COUNT : EMPTY_COUNT));

/** From the centre of the queen's pit to the corner where her crown sits. */
const CROWN_OFFSET = 27;

function isOffered(pit: Pit, { playable, entries, asked }: MarkedBoard): boolean {
  return playable.includes(pit) || entries.includes(pit) || asked === pit;
}

function arrowAt(pit: Pit, { entries, trail, bottom }: MarkedBoard): Icon | undefined {
  if (entries.includes(pit)) return headingAt(pit, pit === frontRow(ownerOf(pit))[0], bottom);
  return trail?.sowing?.pit === pit ? headingAt(pit, trail.sowing.clockwise, bottom) : undefined;
}

function iconsAt(pit: Pit, board: MarkedBoard): Icon[] {
  const { trail, position, asked } = board;
  const icons: (Icon | false | undefined)[] = [
    trail?.start === pit && 'start',
    trail?.captured.includes(pit) && 'captured',
    trail?.end === pit && 'end',
    position.blocked === pit && 'blocked',
    asked === pit && 'asked',
    arrowAt(pit, board),
  ];
  return icons.filter((icon) => typeof icon === 'string');
}

function hopAt(pit: Pit, { trail, bottom }: MarkedBoard): Icon | undefined {
  const lift = trail?.lifted.findLast((each) => each.pit === pit);
  return lift && `hop-${headingAt(pit, lift.clockwise, bottom)}`;
}

const hopLabel = memo((hop: Icon) =>
  memo((text: Pit) =>
    tag({ text, [hop === 'hop-left' ? 'before' : 'after']: [hop], size: LABEL_SIZE, colour: BURNT }),
  ),
);

/** With no plate: a long turn lifts most pits, and a plate for each would hide where it began and ended. */
function burntLabel(pit: Pit, board: MarkedBoard): Drawing {
  const hop = hopAt(pit, board);
  return hop ? hopLabel(hop)(pit) : PLAIN_LABELS.get(pit)!;
}

function plateOf(
  pit: Pit,
  icons: readonly Icon[],
  board: MarkedBoard,
): Pick<Tag, 'colour' | 'fill' | 'outline'> {
  const colour = THEME[ownerOf(pit)];
  if (isOffered(pit, board)) return { colour: THEME.ink, fill: colour, outline: THEME.ink };
  if (icons.includes('captured') || icons.includes('blocked'))
    return { colour: THEME.text, fill: THEME.capture };
  return { colour: board.highlight.includes(pit) ? THEME.text : colour, fill: THEME.ink };
}

/** A pit's name, burnt into the wood; on a plate, with icons, when there is something to say about it. */
function label(pit: Pit, board: MarkedBoard): Drawing {
  const icons = iconsAt(pit, board);
  if (icons.length === 0 && !isOffered(pit, board) && !board.highlight.includes(pit))
    return burntLabel(pit, board);
  const { colour, fill, outline } = plateOf(pit, icons, board);
  return tag({
    before: icons.filter((icon) => icon === 'left'),
    text: pit,
    after: icons.filter((icon) => icon !== 'left'),
    size: LABEL_SIZE - 2 * Math.max(0, icons.length - 1),
    colour,
    fill,
    outline,
  });
}

function rimOf(pit: Pit, board: MarkedBoard): Drawing | undefined {
  const square = isQueenPit(pit, board.position.rules);
  if (board.highlight.includes(pit)) return ring(square, THEME.text, 'dashed');
  if (isOffered(pit, board)) return ring(square, THEME[ownerOf(pit)], 'solid');
  return undefined;
}

function layersOfPit(pit: Pit, board: MarkedBoard): Layer[] {
  const { position } = board;
  const centre = centreOf(pit, board.bottom);
  const seeds = seedsIn(position, pit);
  const owner = ownerOf(pit);
  const inPit = [
    position.blocked === pit ? BARS : undefined,
    seedsInPit(seeds, PITS.indexOf(pit)),
    rimOf(pit, board),
  ];
  const layers: Layer[] = inPit
    .filter((drawing) => drawing !== undefined)
    .map((drawing) => ({ drawing, at: centre }));
  if (isQueenPit(pit, position.rules))
    layers.push({
      drawing: crown(position.queens[owner], THEME[owner]),
      at: { x: centre.x - CROWN_OFFSET, y: centre.y - CROWN_OFFSET },
    });
  layers.push({
    drawing: numeral(seeds),
    at: { x: centre.x, y: centre.y + COUNT_DROP },
  });
  return layers;
}

function handLayers({ hand, bottom, position }: MarkedBoard): Layer[] {
  if (!hand) return [];
  const { x, y } = centreOf(hand.pit, bottom);
  const drawing = tag({
    before: ['hand'],
    text: String(hand.seeds),
    size: 26,
    colour: THEME.ink,
    fill: THEME.text,
    outline: THEME.ink,
  });
  // Low in a pit it has just emptied; otherwise high enough to show the seed it has dropped.
  const rise = seedsIn(position, hand.pit) === 0 ? 14 : 40;
  return [{ drawing, at: { x, y: y - rise } }];
}

/** Everything that lies on the board: seeds, counts, labels, marks and the hand. */
export function pitLayers(board: MarkedBoard): Layer[] {
  const labels = PITS.map((pit) => ({ drawing: label(pit, board), at: centreOf(pit, board.bottom).label }));
  return [...PITS.flatMap((pit) => layersOfPit(pit, board)), ...labels, ...handLayers(board)];
}

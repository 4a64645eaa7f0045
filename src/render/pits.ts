import { memo } from '../memo.js';
import { pitIndex } from '../rules/board.js';
import { ownerOf, PITS, QUEEN_PITS, rowsSeenBy, seedsIn, type Pit, type Side } from '../rules/index.js';
import { lettering } from './art/lettering.js';
import { BARS, cornerMark, ring } from './art/pit-marks.js';
import { seedsInPit } from './art/seeds.js';
import { tag } from './art/tag.js';
import { shade } from './colour.js';
import { behind, centreOf, COUNT_DROP, isQueenPit } from './layout.js';
import type { Drawing, Layer } from './raster/sprites.js';
import type { MarkedBoard } from './scene.js';
import { THEME } from './theme.js';

const NAME_SIZE = 21;
const COORDINATE = { size: 18, colour: shade(THEME.wood, 0.25) };

/** How far a pit's name lies from its centre, and a column's number from the centre of its back pit. */
const NAME_OFFSET = 38;
const NUMBER_OFFSET = 41;

/** From the centre of a row's first pit to the row's letter. */
const LETTER_OFFSET = 43;

/** From the centre of a pit to the corner where a crown or a flag sits. */
const CORNER_OFFSET = 25;

const numeral = memo((seeds: number) =>
  lettering(String(seeds), { size: 30, colour: THEME.text, halo: THEME.ink }),
);

/** Pits are found as a chessboard's squares are: by a letter beside each row and a number behind each column. */
export function coordinateLayers(bottom: Side): Layer[] {
  const rows = rowsSeenBy(bottom);
  const numbers = [...rows[0]!, ...rows[3]!].map((pit) => ({
    drawing: lettering(pit.slice(1), COORDINATE),
    at: behind(centreOf(pit, bottom), NUMBER_OFFSET),
  }));
  const letters = rows.map(([pit]) => {
    const { x, y } = centreOf(pit!, bottom);
    return { drawing: lettering(pit!.charAt(0), COORDINATE), at: { x: x - LETTER_OFFSET, y } };
  });
  return [...numbers, ...letters];
}

function isOffered(pit: Pit, { playable, entries, asked }: MarkedBoard): boolean {
  return playable.includes(pit) || entries.includes(pit) || asked === pit;
}

/** Only a pit that matters now is named: bright where the player can act, and dark otherwise. */
function nameOf(pit: Pit, board: MarkedBoard): Drawing | undefined {
  const name = { text: pit, size: NAME_SIZE };
  const colour = THEME[ownerOf(pit)];
  if (isOffered(pit, board))
    return tag({
      ...name,
      icon: board.asked === pit ? 'asked' : undefined,
      colour: THEME.ink,
      fill: colour,
      outline: THEME.ink,
    });
  if (board.position.blocked === pit)
    return tag({ ...name, icon: 'blocked', colour: THEME.text, fill: THEME.capture });
  if (board.trail?.start === pit) return tag({ ...name, icon: 'start', colour, fill: THEME.ink });
  return board.highlight.includes(pit) ? tag({ ...name, colour: THEME.text, fill: THEME.ink }) : undefined;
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
  const isCrowned = pit === QUEEN_PITS[owner] && position.queens[owner];
  const layers: Layer[] = [];
  const add = (drawing: Drawing | false | undefined, right = 0, down = 0): void => {
    if (drawing) layers.push({ drawing, at: { x: centre.x + right, y: centre.y + down } });
  };
  add(position.blocked === pit && BARS);
  add(seeds > 0 && seedsInPit(seeds, pitIndex(pit)));
  add(rimOf(pit, board));
  add(isCrowned && cornerMark('crown', THEME[owner]), CORNER_OFFSET, -CORNER_OFFSET);
  add(
    board.trail?.end === pit && cornerMark('end', THEME[owner]),
    isCrowned ? -CORNER_OFFSET : CORNER_OFFSET,
    -CORNER_OFFSET,
  );
  add(seeds > 0 && numeral(seeds), 0, COUNT_DROP);
  return layers;
}

function handLayers({ hand, bottom, position }: MarkedBoard): Layer[] {
  if (!hand) return [];
  const { x, y } = centreOf(hand.pit, bottom);
  const drawing = tag({
    icon: 'hand',
    text: String(hand.seeds),
    size: 26,
    colour: THEME.ink,
    fill: THEME.text,
    outline: THEME.ink,
  });
  // The hand sits in a pit that it has emptied, and otherwise rises to show the seed that it has dropped.
  const rise = seedsIn(position, hand.pit) === 0 ? 0 : 38;
  return [{ drawing, at: { x, y: y - rise } }];
}

/** What lies in the pits: seeds, counts, rings, crowns and the flag. */
export function pitLayers(board: MarkedBoard): Layer[] {
  return PITS.flatMap((pit) => layersOfPit(pit, board));
}

/** What lies over everything else: the pits' names, and the hand. */
export function nameLayers(board: MarkedBoard): Layer[] {
  const names = PITS.flatMap((pit) => {
    const drawing = nameOf(pit, board);
    return drawing ? [{ drawing, at: behind(centreOf(pit, board.bottom), NAME_OFFSET) }] : [];
  });
  return [...names, ...handLayers(board)];
}

import type { Translate } from '../language/translate.js';
import { opponent, ownerOf, RULESETS, type Side } from '../rules/index.js';
import type { Icon } from './art/icons.js';
import { lettering, textWidth } from './art/lettering.js';
import { seedsInCup } from './art/seeds.js';
import { tag } from './art/tag.js';
import { shade } from './colour.js';
import { CUPS, headingAt, MARGIN, WIDTH } from './layout.js';
import type { Drawing, Layer } from './raster/compose.js';
import { sideName, type SceneResult, type MarkedBoard } from './scene.js';
import { THEME } from './theme.js';
import { wrap } from './wrap.js';

/** The width that a player's cup and name leave for other words. */
const ROOM = 470;
const SMALL_PRINT = { size: 20, colour: THEME.mutedText };

/** The colour of captures, lightened to show against the table. */
const WARNING = shade([THEME.capture, THEME.text], 1 / 3);

/** A way to go from a point: 1 is rightwards, -1 leftwards. */
type Way = 1 | -1;

function inLine(drawings: readonly Drawing[], x: number, y: number, way: Way): Layer[] {
  return drawings.map((drawing) => {
    const at = { x: x + (way * drawing.width) / 2, y };
    x += way * drawing.width;
    return { drawing, at };
  });
}

/** Lines of one drawing or several, centred on `y`. */
function stacked(
  lines: readonly (Drawing | Drawing[])[],
  x: number,
  y: number,
  way: Way,
  pitch: number,
): Layer[] {
  return lines.flatMap((line, index) =>
    inLine([line].flat(), x, y + pitch * (index - (lines.length - 1) / 2), way),
  );
}

function playerLayers(side: Side, board: MarkedBoard, t: Translate): Layer[] {
  const [cup, way] = side === board.bottom ? ([CUPS.bottom, 1] as const) : ([CUPS.top, -1] as const);
  const name = lettering(sideName(side, t), { size: 26, colour: THEME[side] });
  if (RULESETS[board.position.rules].reserve === 0)
    return inLine([name], way === 1 ? MARGIN : WIDTH - MARGIN, cup.y, way);

  const seeds = board.position.reserves[side];
  const count = lettering(String(seeds), { size: 38, colour: THEME.text });
  const rim = cup.x + (way * cup.width) / 2;
  return [
    { drawing: seedsInCup(seeds), at: cup },
    { drawing: count, at: { x: rim + way * 32, y: cup.y } },
    ...stacked([name, lettering(t('picture-reserve'), SMALL_PRINT)], rim + way * 66, cup.y + 1, way, 26),
  ];
}

function resultIcon(result: SceneResult): Icon {
  if (result === 'called-off') return 'captured';
  return result.winner ? 'star' : 'draw';
}

/** A caption too long for one line takes the phase's line as well, and is cut short after that. */
function longHeadline(text: string, colour: string): Drawing[] {
  const linesAt = (size: number): string[] => wrap(text, (line) => textWidth(line, size) <= ROOM);
  const size = [26, 24, 22].find((size) => linesAt(size).length <= 2) ?? 20;
  const lines = linesAt(size);
  if (lines.length > 2) lines[1] += '…';
  return lines.slice(0, 2).map((line) => lettering(line, { size, colour }));
}

function headlineLayers({ headline, phase, featured, result }: MarkedBoard): Layer[] {
  const colour = featured ? THEME[featured] : THEME.text;
  const size = [34, 31, 28].find((size) => textWidth(headline, size) <= ROOM);
  if (!size) return stacked(longHeadline(headline, colour), MARGIN, CUPS.top.y, 1, 30);

  const banner =
    result &&
    tag({ before: [resultIcon(result)], text: headline, size: 28, colour: THEME.ink, fill: colour });
  const first = banner && banner.width <= ROOM ? banner : lettering(headline, { size, colour });
  return stacked([first, lettering(phase, SMALL_PRINT)], MARGIN, CUPS.top.y + 1, 1, 34);
}

function keyEntry(icon: Icon, words: string, colour: string): Drawing {
  return tag({ before: [icon], text: words, ...SMALL_PRINT, iconColour: colour });
}

function turnKey({ trail, bottom }: MarkedBoard, t: Translate): (Drawing | false | undefined)[] {
  if (!trail) return [];
  const { side, sowing, seedsCaptured: seeds, end } = trail;
  return [
    keyEntry('start', t('picture-key-start'), THEME[side]),
    sowing && keyEntry(headingAt(sowing.pit, sowing.clockwise, bottom), t('picture-key-sowing'), THEME[side]),
    seeds > 0 && keyEntry('captured', t('picture-key-captured', { seeds }), WARNING),
    end && keyEntry('end', t('picture-key-end'), THEME[side]),
  ];
}

function positionKey(
  { position, playable, hand }: MarkedBoard,
  t: Translate,
): (Drawing | false | undefined)[] {
  return [
    hand && keyEntry('hand', t('picture-key-hand', { seeds: hand.seeds }), THEME.text),
    position.blocked !== null && keyEntry('blocked', t('picture-key-blocked'), WARNING),
    playable[0] && keyEntry('playable', t('picture-key-playable'), THEME[ownerOf(playable[0])]),
  ];
}

/** Names only the marks that are on the board now. An empty line keeps its place, so a replay does not jitter. */
function keyLayers(board: MarkedBoard, t: Translate): Layer[] {
  const lines = [turnKey(board, t), positionKey(board, t)].map((entries) =>
    entries.filter((entry) => typeof entry === 'object').reverse(),
  );
  return stacked(lines, WIDTH - MARGIN / 2, CUPS.bottom.y + 1, -1, 29);
}

/** Everything that lies round the board: the headline, the players' reserves and the key to the marks. */
export function marginLayers(board: MarkedBoard, t: Translate): Layer[] {
  return [
    ...headlineLayers(board),
    ...playerLayers(board.bottom, board, t),
    ...playerLayers(opponent(board.bottom), board, t),
    ...keyLayers(board, t),
  ];
}

import type { Translate } from '../language/translate.js';
import { opponent, RULESETS, type Side } from '../rules/index.js';
import type { Icon } from './art/icons.js';
import { lettering, textWidth } from './art/lettering.js';
import { seedsInCup } from './art/seeds.js';
import { tag } from './art/tag.js';
import { CUPS, headingAt, MARGIN, WIDTH } from './layout.js';
import type { Drawing, Layer } from './raster/compose.js';
import { sideName, type View } from './scene.js';
import { THEME } from './theme.js';
import { wrap } from './wrap.js';

/** The width that a player's cup and name leave for other words. */
const ROOM = 480;
const SMALL = 21;
const LINE_OFFSET = 16;

/** Lines drawings up from `x`: rightwards when `way` is 1, leftwards when it is -1. */
function inLine(drawings: readonly Drawing[], x: number, y: number, way: 1 | -1, gap: number): Layer[] {
  return drawings.map((drawing) => {
    const at = { x: x + (way * drawing.width) / 2, y };
    x += way * (drawing.width + gap);
    return { drawing, at };
  });
}

function playerLayers(side: Side, view: View, t: Translate): Layer[] {
  const [cup, way] = side === view.bottom ? ([CUPS.bottom, 1] as const) : ([CUPS.top, -1] as const);
  const name = lettering(sideName(side, t), { size: 26, colour: THEME[side] });
  if (RULESETS[view.position.rules].reserve === 0)
    return inLine([name], cup.x - way * (cup.width / 2 - 8), cup.y, way, 0);

  const seeds = view.position.reserves[side];
  const count = lettering(String(seeds), { size: 38, colour: THEME.text, halo: THEME.ink });
  const reserve = lettering(t('picture-reserve'), { size: SMALL, colour: THEME.mutedText });
  const edge = cup.x + way * (cup.width / 2 + 10);
  return [
    { drawing: seedsInCup(seeds), at: cup },
    { drawing: count, at: cup },
    ...inLine([name], edge, cup.y - 13, way, 0),
    ...inLine([reserve], edge, cup.y + 15, way, 0),
  ];
}

function headlineIcon({ result }: View): Icon[] {
  if (!result) return [];
  if (result === 'called-off') return ['captured'];
  return [result.winner ? 'star' : 'draw'];
}

/** A caption too long for one line takes the phase's line as well, and is cut short after that. */
function longHeadline(text: string, colour: string): Drawing[] {
  const linesAt = (size: number): string[] => wrap(text, (line) => textWidth(line, size) <= ROOM);
  const size = [26, 24, 22].find((size) => linesAt(size).length <= 2) ?? 20;
  const lines = linesAt(size);
  return lines
    .slice(0, 2)
    .map((line, index) => lettering(index === 1 && lines.length > 2 ? `${line}…` : line, { size, colour }));
}

function headlineLayers(view: View): Layer[] {
  const { headline, featured, result } = view;
  const colour = featured ? THEME[featured] : THEME.text;
  const phase = lettering(view.phase, { size: SMALL, colour: THEME.mutedText });
  const { y } = CUPS.top;
  const size = [34, 31, 28].find((size) => textWidth(headline, size) <= ROOM);
  if (result && textWidth(headline, 34) + phase.width < ROOM + 200 && size === 34) {
    const banner = tag({
      before: headlineIcon(view),
      text: headline,
      size: 30,
      colour: THEME.ink,
      fill: colour,
    });
    return [
      ...inLine([banner], MARGIN - 4, y - LINE_OFFSET + 2, 1, 0),
      ...inLine([phase], MARGIN, y + 22, 1, 0),
    ];
  }
  const lines = size ? [lettering(headline, { size, colour }), phase] : longHeadline(headline, colour);
  return lines.flatMap((line, index) =>
    inLine([line], MARGIN, y + (index === 0 ? -LINE_OFFSET + 2 : LINE_OFFSET + 2), 1, 0),
  );
}

function keyEntry(icon: Icon, words: string, colour: string, fill: string): Drawing[] {
  return [
    tag({ before: [icon], text: '', size: 20, colour, fill }),
    lettering(words, { size: SMALL, colour: THEME.mutedText }),
  ];
}

function turnKey({ trail, bottom }: View, t: Translate): Drawing[][] {
  if (!trail) return [];
  const { side, sowing, seedsCaptured, end } = trail;
  const entry = (icon: Icon, key: string): Drawing[] => keyEntry(icon, t(key), THEME[side], THEME.ink);
  return [
    entry('start', 'picture-key-start'),
    sowing ? entry(headingAt(sowing.pit, sowing.clockwise, bottom), 'picture-key-sowing') : [],
    seedsCaptured > 0
      ? keyEntry('captured', t('picture-key-captured', { seeds: seedsCaptured }), THEME.text, THEME.capture)
      : [],
    end ? entry('end', 'picture-key-end') : [],
  ];
}

function positionKey({ position, playable, hand }: View, t: Translate): Drawing[][] {
  return [
    hand ? keyEntry('hand', t('picture-key-hand', { seeds: hand.seeds }), THEME.ink, THEME.text) : [],
    position.blocked ? keyEntry('blocked', t('picture-key-blocked'), THEME.text, THEME.capture) : [],
    playable.length > 0 ? keyEntry('play', t('picture-key-playable'), THEME.ink, THEME[position.toMove]) : [],
  ];
}

/** Names only the marks that are on the board now. */
function keyLayers(view: View, t: Translate): Layer[] {
  return [turnKey(view, t), positionKey(view, t)].flatMap((entries, line) =>
    inLine(
      entries.flat().reverse(),
      WIDTH - MARGIN,
      CUPS.bottom.y + (line === 0 ? -LINE_OFFSET : LINE_OFFSET),
      -1,
      5,
    ),
  );
}

/** Everything that lies round the board: the headline, the players' reserves and the key to the marks. */
export function marginLayers(view: View, t: Translate): Layer[] {
  return [
    ...headlineLayers(view),
    ...playerLayers(view.bottom, view, t),
    ...playerLayers(opponent(view.bottom), view, t),
    ...keyLayers(view, t),
  ];
}

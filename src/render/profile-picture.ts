import type { Translate } from '../language/translate.js';
import type { RulesetId } from '../rules/index.js';
import { withFullStop } from './alt-text.js';
import { ANIMALS, emblem } from './art/emblems.js';
import { paintIcon, paintStars } from './art/icons.js';
import { lettersWidth, writeWithin } from './art/lettering.js';
import { paintHollow, paintPlank } from './art/plank.js';
import { paintBox, paintLine, type Box } from './art/shapes.js';
import { tag } from './art/tag.js';
import { shade } from './colour.js';
import { drawnName, type PlayerName } from './names.js';
import type { Pen } from './raster/bitmap.js';
import { paintPng, type Picture } from './raster/png.js';
import { paintLayer } from './raster/sprites.js';
import { THEME } from './theme.js';
import { wrap } from './wrap.js';

export interface ProfileCard {
  readonly player: PlayerName;
  /** In the ruleset that the player plays most. Its history runs from the oldest rating to the latest. */
  readonly rating?: {
    readonly rules: RulesetId;
    readonly written: string;
    readonly history: readonly number[];
  };
  /** Where the player stands on the ladder, from 1, and the stars won there. */
  readonly rung: { readonly number: number; readonly name: string; readonly stars: number };
  /** Over the whole ladder. */
  readonly stars: { readonly won: number; readonly total: number };
  readonly lessons: { readonly done: number; readonly total: number };
  readonly puzzleRating?: number;
  /** Daily puzzles solved in a row. */
  readonly streak: number;
  /** The rank of each, from 1 to 3. */
  readonly medals: readonly number[];
  /** The one thing to do next, in a short sentence. */
  readonly next?: string;
}

const WIDTH = 640;
const PLANK: Box = { x: 6, y: 118, width: 628, height: 250 };
const NEXT: Box = { x: 6, y: 378, width: 628, height: 68 };
const TILE = { width: 140, height: 102, gap: 12 };
const LABEL = { size: 21, least: 17, colour: shade(THEME.wood, 1) };
const NO_FIGURE = '–';

const MEDAL_COLOURS = [THEME.south, THEME.text, shade(THEME.wood, 0.88)];

/** Keeps a steady rating from looking like a wild one. */
const LEAST_RATING_SPAN = 60;

/** The plank is four columns wide and two rows high. */
function carveHollow(pen: Pen, row: number, column: number, columns = 1): Box {
  const box = {
    x: PLANK.x + 16 + column * (TILE.width + TILE.gap),
    y: PLANK.y + 14 + row * (TILE.height + TILE.gap),
    width: columns * (TILE.width + TILE.gap) - TILE.gap,
    height: TILE.height,
  };
  paintHollow(pen, box, 18);
  return box;
}

function paintTile(pen: Pen, { x, y, width }: Box, figure: string, label: string): void {
  const room = width - 12;
  writeWithin(pen, figure, x + width / 2, y + 38, { size: 40, room, colour: THEME.text });
  writeWithin(pen, label, x + width / 2, y + 79, { ...LABEL, room });
}

function paintHistory(pen: Pen, { x, y, width, height }: Box, history: readonly number[]): void {
  if (history.length === 0) return;
  const [least, most] = [Math.min(...history), Math.max(...history)];
  const span = Math.max(most - least, LEAST_RATING_SPAN);
  const points = history.map((rating, index) => ({
    x: x + width * (history.length > 1 ? index / (history.length - 1) : 0.5),
    y: y + height * (0.5 - (rating - (least + most) / 2) / span),
  }));
  paintLine(pen, points, THEME.north, 4);
  const latest = points.at(-1)!;
  paintBox(pen, { x: latest.x - 7, y: latest.y - 7, width: 14, height: 14 }, 7, THEME.north);
}

function countOf(rank: number, medals: readonly number[]): number {
  return medals.filter((each) => each === rank).length;
}

function paintMedals(pen: Pen, { x, y, width }: Box, medals: readonly number[]): void {
  const ranks = [...new Set(medals)].sort();
  ranks.forEach((rank, index) => {
    const [centre, colour] = [
      x + width / 2 + (index - (ranks.length - 1) / 2) * 42,
      MEDAL_COLOURS[rank - 1]!,
    ];
    const drawing = tag({ text: String(rank), size: 22, colour: THEME.ink, fill: colour });
    paintLayer(pen, { drawing, at: { x: centre, y: y + 22 } });
    writeWithin(pen, `×${countOf(rank, medals)}`, centre, y + 51, { size: 21, least: 14, room: 40, colour });
  });
}

function paintHeading(
  pen: Pen,
  name: string,
  { number, name: animal, stars }: ProfileCard['rung'],
  t: Translate,
): void {
  const rung = t('picture-rung', { number, name: animal });
  paintLayer(pen, { drawing: emblem(ANIMALS[number - 1]!, 98, THEME.south), at: { x: 62, y: 59 } });
  writeWithin(pen, name, 128, 38, { size: 42, room: WIDTH - 144, colour: THEME.text, align: 'left' });
  writeWithin(pen, rung, 128, 86, {
    size: 27,
    least: 22,
    room: WIDTH - 256,
    colour: THEME.south,
    align: 'left',
  });
  paintStars(pen, stars, WIDTH - 66, 86, 30);
}

function paintRating(pen: Pen, box: Box, rating: ProfileCard['rating'], t: Translate): void {
  if (!rating) return paintTile(pen, box, NO_FIGURE, t('picture-profile-no-rating'));
  const label = t('picture-profile-rating', { rules: t(`rules-${rating.rules}`) });
  paintTile(pen, { ...box, width: 236 }, rating.written, label);
  paintHistory(pen, { x: box.x + 244, y: box.y + 20, width: box.width - 262, height: 62 }, rating.history);
}

function paintFigures(pen: Pen, card: ProfileCard, t: Translate): void {
  const { rating, puzzleRating, stars, lessons, streak, medals } = card;
  paintPlank(pen, PLANK);
  paintRating(pen, carveHollow(pen, 0, 0, 2.5), rating, t);
  paintTile(
    pen,
    carveHollow(pen, 0, 2.5, 1.5),
    puzzleRating?.toFixed(0) ?? NO_FIGURE,
    t('picture-profile-puzzles'),
  );
  paintTile(pen, carveHollow(pen, 1, 0), `${stars.won}/${stars.total}`, t('picture-profile-stars'));
  paintTile(pen, carveHollow(pen, 1, 1), `${lessons.done}/${lessons.total}`, t('picture-profile-lessons'));
  paintTile(pen, carveHollow(pen, 1, 2), String(streak), t('picture-profile-streak', { streak }));
  const corner = carveHollow(pen, 1, 3);
  paintTile(pen, corner, medals.length > 0 ? '' : NO_FIGURE, t('picture-profile-medals'));
  paintMedals(pen, corner, medals);
}

function paintNext(pen: Pen, next: string): void {
  const style = { size: 24, least: 24, room: NEXT.width - 76, colour: THEME.ink, align: 'left' } as const;
  const [first = '', ...rest] = wrap(next, (line) => lettersWidth(line, style.size) <= style.room);
  const middle = NEXT.y + NEXT.height / 2;
  paintBox(pen, NEXT, 18, THEME.south);
  paintIcon(pen, 'triangle', NEXT.x + 30, middle, { size: 28, colour: THEME.ink });
  writeWithin(pen, first, NEXT.x + 58, rest.length > 0 ? middle - 14 : middle, style);
  writeWithin(pen, rest.join(' '), NEXT.x + 58, middle + 14, style);
}

function profileInWords(card: ProfileCard, t: Translate): string {
  const { rating, rung, stars, lessons, puzzleRating, streak, medals, next } = card;
  const [gold, silver, bronze] = [1, 2, 3].map((rank) => countOf(rank, medals));
  const sentences = [
    rating
      ? t('picture-profile-rating-alt', { rules: t(`rules-${rating.rules}`), rating: rating.written })
      : `${t('picture-profile-no-rating')}.`,
    rating &&
      rating.history.length > 1 &&
      t('picture-profile-history-alt', { first: rating.history[0]!.toFixed(0) }),
    t('picture-rung-alt', rung),
    t('picture-profile-stars-alt', stars),
    t('picture-profile-lessons-alt', lessons),
    puzzleRating !== undefined && t('picture-profile-puzzles-alt', { rating: puzzleRating.toFixed(0) }),
    t('picture-profile-streak-alt', { streak }),
    medals.length > 0 && t('picture-profile-medals-alt', { gold: gold!, silver: silver!, bronze: bronze! }),
    next && withFullStop(next),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The alt text leaves the name out, so that it can stand in a message, where a name must be escaped. */
export async function profilePicture(card: ProfileCard, t: Translate): Promise<Picture> {
  const last = card.next ? NEXT : PLANK;
  const png = await paintPng({ width: WIDTH, height: last.y + last.height + 6 }, (pen) => {
    paintHeading(pen, drawnName(card.player, t('picture-profile')), card.rung, t);
    paintFigures(pen, card, t);
    if (card.next) paintNext(pen, card.next);
  });
  return { png, altText: profileInWords(card, t) };
}

import { expect, it } from 'vitest';
import { currentPage, pagesOf } from '../../commands/tournaments/pages.js';
import { bracketLabeller, type Bracket } from '../../commands/tournaments/pictures/bracket.js';
import { pictureOf, sheetInWords } from '../../commands/tournaments/pictures/index.js';
import { SMALL_TEXT } from '../../commands/tournaments/pictures/sheet.js';
import { LANGUAGES, translator } from '../../src/language/translate.js';
import { lettersWidth } from '../../src/render/art/lettering.js';
import { withWithdrawal } from '../../src/tournaments/incidents.js';
import { progressOf } from '../../src/tournaments/progress.js';
import type { History } from '../../src/tournaments/tournament.js';
import { missingFromFont } from '../render/font.js';
import { field, playedOut, stepped, withResults } from './histories.js';

const t = translator('en');
const pages = (history: History) => pagesOf(history, progressOf(history), t);

it.each([
  ['cup', 14, 2],
  ['cup', 64, 6],
  ['knockout', 8, 1],
  ['knockout', 9, 2],
  ['knockout', 64, 5],
  ['league', 17, 2],
  ['swiss', 128, 8],
] as const)('shows every player of a %s of %i, on %i pages of at most 16', (format, size, count) => {
  const shown = pages(field(size, { format }));
  const names = shown.map(
    ({ sheet }) =>
      new Set(
        sheetInWords(sheet, t)
          .join()
          .match(/Player \d+/g),
      ),
  );
  expect(shown).toHaveLength(count);
  expect(Math.max(...names.map((page) => page.size))).toBeLessThanOrEqual(16);
  expect(new Set(names.flatMap((page) => [...page])).size).toBe(size);
});

it('opens on the pools while they last, and on the final once it is over', () => {
  const cup = field(8, { format: 'cup' });
  expect([stepped(cup), playedOut(cup)].map((history) => currentPage(pages(history)))).toEqual([0, 1]);
});

it('says which tie-break placed each row, but not before anyone has played', () => {
  const words = (history: History) => sheetInWords(pages(history)[0]!.sheet, t).slice(1);
  expect(words(field(2))).toEqual(['1. Player 2: 0', '2. Player 1: 0']);
  expect(words(withResults(field(2), '0=1'))).toEqual(['1. Player 2: ½ (by lot)', '2. Player 1: ½ (by lot)']);
});

it.each(LANGUAGES)('keeps to the letters of the font in %s', (language) => {
  const words = translator(language);
  const history = playedOut(field(18, { format: 'cup' }), ({ matchId }) =>
    matchId === '4.1' ? 'south-absent' : 'draw',
  );
  const columns = ['won', 'drawn', 'lost', 'difference', 'buchholz', 'points'].map((name) =>
    words(`tournament-column-${name}`),
  );
  const ties = ['note', 'headToHead', 'difference', 'buchholz', 'sonnebornBerger'].map((name) =>
    words(`tournament-tie-${name}`, { tieBreak: '' }),
  );
  expect(
    missingFromFont(JSON.stringify([pagesOf(history, progressOf(history), words), columns, ties])),
  ).toEqual([]);
});

it('draws a table that everyone has left, and keeps the alt text of a full one within its limit', async () => {
  const deserted = [0, 1].reduce((history, player) => withWithdrawal(history, player, 'left'), field(2));
  expect((await pictureOf(pages(deserted)[0]!.sheet, t)).description).toBe('League');

  const { entrants, ...drawn } = playedOut(field(16), () => 'draw');
  const renamed = entrants.map((entrant) => ({
    ...entrant,
    person: { ...entrant.person!, name: `${'W'.repeat(32)}${entrant.lot}` },
  }));
  const french = translator('fr');
  const history = { ...drawn, entrants: renamed };
  const { data, description } = await pictureOf(
    pagesOf(history, progressOf(history), french)[0]!.sheet,
    french,
  );
  expect(description).toMatch(/^Championnat\n1\. W{32}[^]{800,980}$/);
  expect(data.readUInt32BE(16)).toBe(800);
});

it.each([
  ['Mohamed Abdallah Soilihi', 'Mohamed Abdallah Mmadi', 'Mohamed Abdallah Ali'],
  ['Abdourahamane1975', 'Abdourahamane1982', 'Abdourahamane269'],
  [
    'Mohamed Abdallah Ali',
    'Mohamed Abdallah Mmadi',
    'Moussa Abdourahamane Ali',
    'Moussa Abdourahamane Mmadi',
  ],
  ['Fatima Abdallah', 'Fatima Abdallah', 'Fatima Abdallah'],
])('tells %s from the others in a bracket', (...names) => {
  const { entrants, ...rest } = playedOut(field(8, { format: 'knockout' }));
  const renamed = entrants.map((each, seed) => ({
    ...each,
    person: { ...each.person!, name: names[seed] ?? `P${seed}` },
  }));
  const bracket = pages({ ...rest, entrants: renamed })[0]!.sheet as Bracket;
  const labels = bracket.rounds[0]!.matches.flatMap(({ lines }) =>
    lines.map(({ name }) => bracketLabeller(bracket)(name)),
  );
  expect(new Set(labels).size).toBe(8);
  expect(Math.max(...labels.map((label) => lettersWidth(label, SMALL_TEXT)))).toBeLessThan(200);
});

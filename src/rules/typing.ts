/** Finds the notation in a move as people and phones write it, or as a button names it. */
import { isEnd, MAX_MOVE_LENGTH, readSpelling, VERB, type Sign, type Spelling } from './spelling.js';
import { plainText } from './text.js';

/** Words that never change which move is meant. Any other, such as "not", leaves the text unread. */
const SMALL_WORDS = new Set(
  `a au avec bout case coup cote dans de depuis du en entre entrer et je joue jouer la le ma merci par plait
   pose poser puis ramasse ramasser reine sens sur svp stp te vers vous
   and arrow at end enter from her i in lift move my on pit place play please queen thanks the then to toward
   towards with mraha`.split(/\s+/),
);

const NUMBER_WORDS = [
  ['un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit'],
  ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'],
];

/** Rewrites, applied in order to lower-case text without accents. Patterns that scan far are anchored, to keep the time linear. */
const TIDYING: readonly (readonly [RegExp, string])[] = [
  [/🅰/gu, 'a'],
  [/🅱/gu, 'b'],
  [/s['’]il/g, ''],
  // An autocomplete suggestion: the written move, then a label for its last decision alone.
  [/([ab][1-8][lr][lr>=*]*) — .*/, '$1'],
  // Discord's quotation, the brackets of a placeholder, and the number of a turn in a record.
  [/^>+ (?=.*\d)/, ''],
  [/^<(\D*\d.*)>$/, '$1'],
  [/^\W*\d+[.):]+(?= [ab]?[1-8]|[ab][1-8])/, ''],
  // What labels add: the seeds taken, the pit where they enter, and a sign that repeats the word.
  [/^(\D*\d.*?)(\+|takes?|prendre|prends?) ?\d+( seeds?| graines?)?/, '$1'],
  [/(?<=left|right|gauche|droite) \(a[18]\)/, ''],
  [/⇤(?= ?(a )?(left|gauche))|(?<=(right|droite) ?)⇥/g, ''],
  [/⇤/g, '←'],
  [/⇥/g, '→'],
];

/** An arrow typed with a dash, a word, or any other one character. */
const PIECE = /<--?|--?>|[a-z]+|\S/gu;
const DECORATION = /^[\p{P}`´~|\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u;

function tidy(text: string): string {
  // A keycap is a digit with a mark on it, as an accent is.
  const bare = plainText(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const line = bare.replace(/\s+/g, ' ').trim();
  return TIDYING.reduce((sofar, [pattern, replacement]) => sofar.replace(pattern, replacement), line);
}

function signOf(piece: string): Sign | undefined {
  return readSpelling(piece)?.signs[0];
}

function meaningfulPieces(text: string): string[] {
  return (text.match(PIECE) ?? [])
    .filter((piece) => signOf(piece) || !(SMALL_WORDS.has(piece) || DECORATION.test(piece)))
    .map((piece) => {
      const number = Math.max(...NUMBER_WORDS.map((words) => words.indexOf(piece))) + 1;
      return number > 0 ? String(number) : piece;
    });
}

/** Turns "sow 6 left" and "left 6" round. A lone letter stays, since `d3` is another notation's pit. */
function pitFirst(pieces: readonly string[]): readonly string[] {
  const pitStart = pieces.findIndex((piece) => /^(b|\d)$/.test(piece));
  if (pitStart <= 0) return pieces;
  const pitEnd = pitStart + (pieces[pitStart] === 'b' ? 2 : 1);
  const before = pieces.slice(0, pitStart).filter((piece) => !VERB.test(piece));
  const [way] = before;
  if (before.length > 1 || (way && (!isEnd(signOf(way)) || /^[a-z]$/.test(way)))) return pieces;
  return [...pieces.slice(pitStart, pitEnd), ...before, ...pieces.slice(pitEnd)];
}

export function readTyped(text: string): Spelling | undefined {
  if (text.length > MAX_MOVE_LENGTH) return undefined;
  return readSpelling(text) ?? readSpelling(pitFirst(meaningfulPieces(tidy(text))).join(''));
}

const NUMBERS = new Map(
  [
    'zero',
    'un une one',
    'deux two',
    'trois three',
    'quatre four',
    'cinq five',
    'six',
    'sept seven',
    'huit eight',
    'neuf nine',
    'dix ten',
    'onze eleven',
    'douze twelve',
    'treize thirteen',
    'quatorze fourteen',
    'quinze fifteen',
    'seize sixteen',
  ].flatMap((words, number) => words.split(' ').map((word) => [word, number] as const)),
);
const TENS = new Map(
  ['dix', 'vingt twenty', 'trente thirty', 'quarante forty', 'cinquante fifty'].flatMap((words, index) =>
    words.split(' ').map((word) => [word, 10 * (index + 1)] as const),
  ),
);

const anyOf = (words: ReadonlyMap<string, number>): string => `(${[...words.keys()].join('|')})`;

/** "sept" is also short for September, so it is a number only before a unit of time. */
const NUMBER = new RegExp(
  String.raw`\b(?!sept\b(?! (?:h|min|jour|sem)))(?:${anyOf(TENS)}(?:[ -](?:et[ -])?${anyOf(NUMBERS)})?|${anyOf(NUMBERS)})\b`,
  'g',
);

/** Turns the numbers up to 59 of a `plain` text, French or English, into figures. */
export function inFigures(text: string): string {
  return text.replace(NUMBER, (_, tens: string = '', units: string = '', alone: string = '') =>
    String((TENS.get(tens) ?? 0) + (NUMBERS.get(units || alone) ?? 0)),
  );
}

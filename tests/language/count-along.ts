import { ownerOf, PITS, type Pit, type Position } from '../../src/rules/index.js';

const PIT = '([ABab][1-8])';
const WHERE = `(?:en|in|de|from) ${PIT}(?: (?:à|to) ${PIT})?(?:, en faisant le tour|, going right round)?`;

/** Follows the hand's way on a board as a reader would: from the words, knowing no rule but how a hand goes round. */
export function countAlong(before: Position, way: string) {
  const seeds = [...before.seeds];
  const reserves = { ...before.reserves };
  let at = -1;
  let step = 0;
  let hand = 0;

  const index = (pit: string) => PITS.indexOf(pit as Pit);
  const beside = (place: number, by: number) => (place & 16) + ((place + by) & 15);
  const check = (holds: boolean, what: string) => {
    if (!holds) throw new Error(`${what}: ${way}`);
  };
  const isAt = (pit: string) => check(at === index(pit), `the hand is in ${PITS[at]}, not ${pit}`);
  const pickUp = (pit: string, count: string, { all = true } = {}) => {
    hand = Number(count);
    seeds[index(pit)]! -= hand;
    check(all ? seeds[index(pit)] === 0 : seeds[index(pit)]! >= 0, `${pit} does not hold ${count}`);
  };
  const sow = (first: number, last?: string) => {
    for (at = beside(first, -step); hand > 0; hand--) seeds[(at = beside(at, step))]!++;
    if (last) isAt(last);
  };
  const place = (pit: string) => {
    reserves[ownerOf(pit as Pit)]--;
    seeds[(at = index(pit))]!++;
  };
  const setOff = (pit: string, first: string, last?: string) => {
    step = beside(index(pit), 1) === index(first) ? 1 : -1;
    check(beside(index(pit), step) === index(first), `${first} is not beside ${pit}`);
    sow(index(first), last ?? first);
  };

  const clauses: [string, (...words: string[]) => void][] = [
    [`(?:Une graine ajoutée en|Adds a seed to) ${PIT}`, place],
    [
      `(?:Une graine ajoutée en|Adds a seed to) ${PIT}(?:, d’où| and sows) (\\d+)(?: sont semées|,) ${WHERE}`,
      (pit, count, first, last) => {
        place(pit);
        pickUp(pit, count, { all: false });
        setOff(pit, first, last);
      },
    ],
    [
      `(?:[Ll]ifts )?(\\d+) (?:graines ramassées en|seeds from) ${PIT}, (?:semées|sown) ${WHERE}`,
      (count, pit, first, last) => {
        pickUp(pit, count);
        setOff(pit, first, last);
      },
    ],
    [
      `${PIT} (?:prend|takes) (\\d+) (?:en|from) ${PIT}(?:, (?:semées?|sown) ${WHERE}| (et l.+ garde|and keeps .+))?`,
      (pit, count, from, first, last, kept) => {
        isAt(pit);
        pickUp(from, count);
        if (kept) [seeds[at], hand] = [seeds[at]! + hand, 0];
        if (!first) return;
        step = first.endsWith('1') ? 1 : -1;
        sow(index(first), last ?? first);
      },
    ],
    [
      `(?:ressème|sows on from) ((?:${PIT} \\(\\d+\\)(?:, )?)+)`,
      (pits) => {
        for (const [, pit, count] of pits.matchAll(/(\w\d) \((\d+)\)/g)) {
          isAt(pit!);
          pickUp(pit!, count!);
          sow(beside(at, step));
        }
      },
    ],
    [`(?:fin en|ends in|.+ reine,|.+ queen,) ${PIT}`, isAt],
  ];

  for (const clause of way.replaceAll('\u00a0', ' ').slice(0, -1).split(/ ?; /)) {
    const known = clauses.find(([pattern]) => new RegExp(`^${pattern}$`).test(clause));
    check(known !== undefined, `cannot follow "${clause}"`);
    known![1](...new RegExp(`^${known![0]}$`).exec(clause)!.slice(1));
  }
  return { seeds, reserves, hand };
}

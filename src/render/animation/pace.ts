/** A planned frame. Its picture is worked out only if the frame survives `fitInto`. */
export interface Shot<T> {
  readonly milliseconds: number;
  /** When time is short, `key` shots are held longer than the rest, and `detail` is the first to go. */
  readonly weight: 'key' | 'step' | 'detail';
  readonly show: () => T;
}

/** A GIF counts time in hundredths of a second. */
const TICK = 10;

/** Faster than this the eye gets nothing from a frame, and some viewers slow it down again. */
const SHORTEST = 80;

function duration(shots: readonly Shot<unknown>[]): number {
  return shots.reduce((sum, shot) => sum + shot.milliseconds, 0);
}

/** At most `count` of the items, evenly spread. */
function thinned<T>(items: readonly T[], count: number): T[] {
  const share = Math.min(1, count / items.length);
  return items.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
}

/** Speeds shots up to last at most `budget`, skipping only what would be too brief to see. */
function hurry<T>(shots: readonly Shot<T>[], budget: number): [Shot<T>, number][] {
  const room = Math.floor(budget / SHORTEST);
  const steps = thinned(
    shots.filter((shot) => shot.weight !== 'detail'),
    room,
  );
  const details = thinned(
    shots.filter((shot) => shot.weight === 'detail'),
    room - steps.length,
  );
  const kept = [...steps, ...details];
  const least = SHORTEST * kept.length;
  const scale = Math.min(1, (budget - least) / (duration(kept) - least));
  return kept.map((shot) => [
    shot,
    SHORTEST + TICK * Math.floor(((shot.milliseconds - SHORTEST) * scale) / TICK),
  ]);
}

/** The shots as they are if they fit in `budget`; otherwise sped up, with up to half of it for key shots. */
export function fitInto<T>(shots: readonly Shot<T>[], budget: number): Shot<T>[] {
  const keys = shots.filter((shot) => shot.weight === 'key');
  const others = shots.filter((shot) => shot.weight !== 'key');
  const keyBudget = Math.min(duration(keys), Math.max(budget / 2, budget - duration(others)));
  const kept = new Map([...hurry(keys, keyBudget), ...hurry(others, budget - keyBudget)]);
  return shots.filter((shot) => kept.has(shot)).map((shot) => ({ ...shot, milliseconds: kept.get(shot)! }));
}

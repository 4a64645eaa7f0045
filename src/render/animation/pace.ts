/** One frame to be. What it shows is worked out only if it is kept. */
export interface Shot<T> {
  readonly milliseconds: number;
  /** Kept, and held for longer, when the others are hurried or dropped. */
  readonly isKey: boolean;
  readonly show: () => T;
}

/** A GIF counts time in hundredths of a second. */
const TICK = 10;

/** Faster than this the eye gets nothing from a frame, and some viewers slow it down again. */
const SHORTEST = 80;

function duration(shots: readonly Shot<unknown>[]): number {
  return shots.reduce((sum, shot) => sum + shot.milliseconds, 0);
}

/** Speeds shots up to last at most `budget`, skipping evenly once they would be too brief to see. */
function hurry<T>(shots: readonly Shot<T>[], budget: number): Map<Shot<T>, number> {
  const scale = Math.min(1, budget / duration(shots));
  const kept = new Map<Shot<T>, number>();
  let owed = 0;
  for (const shot of shots) {
    owed += shot.milliseconds * scale;
    if (owed < SHORTEST) continue;
    const milliseconds = TICK * Math.floor(owed / TICK);
    kept.set(shot, milliseconds);
    owed -= milliseconds;
  }
  return kept;
}

/** The shots as they are if they fit in `budget`; otherwise sped up, with up to half of it for key shots. */
export function fitInto<T>(shots: readonly Shot<T>[], budget: number): Shot<T>[] {
  const keys = shots.filter((shot) => shot.isKey);
  const others = shots.filter((shot) => !shot.isKey);
  const keyBudget = Math.min(duration(keys), Math.max(budget / 2, budget - duration(others)));
  const kept = new Map([...hurry(keys, keyBudget), ...hurry(others, budget - keyBudget)]);
  return shots.filter((shot) => kept.has(shot)).map((shot) => ({ ...shot, milliseconds: kept.get(shot)! }));
}

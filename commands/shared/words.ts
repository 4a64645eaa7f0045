import { quoted } from '../../src/discord/text.js';
import type { Pace } from '../../src/games/paces.js';
import type { Translate } from '../../src/language/translate.js';
import { writeMove, type Move } from '../../src/rules/index.js';

export function quotedMove(move: Move): string {
  return quoted(writeMove(move));
}

export function listed(items: readonly string[], t: Translate): string {
  return new Intl.ListFormat(t.language).format(items);
}

/** A message's name cannot hold a plus sign. */
export function paceName(pace: Pace, t: Translate): string {
  return t(`pace-${pace.replace('+', '-')}`);
}

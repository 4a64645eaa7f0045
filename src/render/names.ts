import type { Animal } from './art/emblems.js';

export interface PlayerName {
  /** As it is shown in the server. */
  readonly name: string;
  readonly username?: string;
  /** Of an opponent of the ladder. */
  readonly emblem?: Animal;
}

/** The font's letters and signs, short of the backtick, which could close the text board's code block. */
const DRAWABLE = /^[ -_a-~¡-ÿŒœ‘’“”–—…€]+$/;

/** Emoji and invisible characters, which only decorate a name. */
const DECORATION =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** The text without its decorations, if the font can draw it. */
export function drawable(text = ''): string | undefined {
  // NFKC brings styled and full-width letters back to plain ones.
  const plain = text.normalize('NFKC').replace(/\s/g, ' ').replace(DECORATION, '').replace(/ +/g, ' ').trim();
  return DRAWABLE.test(plain) && /[\p{L}\d]/u.test(plain) ? plain : undefined;
}

/** The display name where the font can draw it, else the username, else the `fallback`. */
export function drawnName(player: PlayerName | undefined, fallback: string): string {
  return drawable(player?.name) ?? drawable(player?.username) ?? fallback;
}

const REPLACEMENT = '\uFFFD';

/** Normalising sorts each run of combining marks, in quadratic time. No script needs more than 30 (UAX 15). */
const MARKS = /[\p{M}\uFF9E\uFF9F]+/gu;
const MAX_MARKS = 30;

/** Removes what keyboards and word processors add unseen: odd spaces, wide letters, invisible marks. */
export function plainText(text: string): string {
  return text
    .replace(MARKS, (marks) => marks.slice(0, MAX_MARKS))
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** A piece of someone's input, short enough to quote back and free of control characters. */
export function excerpt(text: string, limit = 24): string {
  const characters = [...text.slice(0, 2 * limit + 1).replace(/\p{Cc}/gu, REPLACEMENT)];
  return characters.slice(0, limit).join('') + (characters.length > limit ? '…' : '');
}

/** Tells, from its first bytes, how text was saved: UTF-16 or UTF-8, with or without a BOM, or else Windows-1252. */
export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** Reads a file in whichever of those encodings it was saved. */
export function decodeText(bytes: Uint8Array): string {
  // Streaming avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}

import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { FONT_FILE } from '../../src/render/art/lettering.js';

/** From the WOFF twin of the registered WOFF2 file, whose tables are compressed one by one. */
function characterMap(): Buffer {
  const font = readFileSync(FONT_FILE.replace(/woff2$/, 'woff'));
  const entry = font.indexOf('cmap');
  const [offset, length] = [font.readUInt32BE(entry + 4), font.readUInt32BE(entry + 8)];
  const table = inflateSync(font.subarray(offset, offset + length));
  return table.subarray(table.readUInt32BE(8));
}

/** Asks the font's file: drawing would not tell, as the canvas borrows missing glyphs from the system. */
export function missingFromFont(text: string): string[] {
  const map = characterMap();
  const listBytes = map.readUInt16BE(6);
  const ranges = Array.from({ length: listBytes / 2 }, (_, index) => ({
    last: map.readUInt16BE(14 + 2 * index),
    first: map.readUInt16BE(16 + listBytes + 2 * index),
  }));
  const isMapped = (code: number): boolean => ranges.some(({ first, last }) => first <= code && code <= last);
  return [...new Set(text)].filter((character) => !isMapped(character.codePointAt(0)!));
}

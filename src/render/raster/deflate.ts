/**
 * Just enough of DEFLATE (RFC 1951) to compress parts of a picture apart and join them later, which zlib cannot do.
 * Every part uses one Huffman code, and repeats nothing but its own last byte, so it is valid anywhere in a stream.
 */
import { huffmanCodes, reversed, type Code } from './huffman.js';

/** Bits being written, the first in the lowest place of the first word. */
export interface Bits {
  readonly words: Int32Array;
  length: number;
}

const END_OF_BLOCK = 256;
const SHORTEST_RUN = 3;
const LONGEST_RUN = 130;
const SYMBOLS = 281;

/** The bytes are differences between neighbouring pixels, so those near 0 or 256 are the commonest. */
function frequency(symbol: number): number {
  if (symbol >= END_OF_BLOCK) return symbol === END_OF_BLOCK ? 0.01 : 0.5 / Math.sqrt(symbol - END_OF_BLOCK);
  return symbol === 0 ? 6 : 0.015 + 2 / Math.min(symbol, 256 - symbol) ** 2;
}

const CODES = huffmanCodes(Array.from({ length: SYMBOLS }, (_, symbol) => frequency(symbol)));

/** By how much a run exceeds the shortest: its symbol, the rest of its length, and a 0 for a distance of one. */
const RUNS = Array.from({ length: LONGEST_RUN - SHORTEST_RUN + 1 }, (_, excess): Code => {
  const extra = Math.max(0, 29 - Math.clz32(excess));
  const { value, length } = CODES[END_OF_BLOCK + 1 + 4 * extra + (excess >> extra)]!;
  return { value: value | ((excess % 2 ** extra) << length), length: length + extra + 1 };
});

const HEADER: readonly Code[] = [
  // zlib's two bytes, then the last block, which brings its own code.
  { value: 0x0178, length: 16 },
  { value: 0b101, length: 3 },
  // How many symbols, distances and lengths of codes follow, beyond the least that there may be.
  { value: SYMBOLS - 257, length: 5 },
  { value: 2 - 1, length: 5 },
  { value: 19 - 4, length: 4 },
  // Each length is spelt out in four bits, and the three that stand for repeats are not used.
  ...Array.from({ length: 19 }, (_, index) => ({ value: index < 3 ? 0 : 4, length: 3 })),
  ...[...CODES.map(({ length }) => length), 1, 1].map((length) => reversed(length, 4)),
];

/** Room for what this many bytes can come to: no code is longer than two. */
export function bitsFor(bytes: number): Bits {
  return { words: new Int32Array(Math.ceil(bytes / 2) + HEADER.length), length: 0 };
}

export function wordsFor(length: number): number {
  return (length + 31) >> 5;
}

export function clear(bits: Bits): void {
  bits.words[0] = bits.length = 0;
}

function write(bits: Bits, value: number, length: number): void {
  const word = bits.length >> 5;
  const shift = bits.length & 31;
  bits.words[word]! |= value << shift;
  // In two steps, since a shift of 32 does nothing.
  bits.words[word + 1] = (value >>> 1) >> (31 - shift);
  bits.length += length;
}

/** Adds `length` bits of `words`, from the start of the one at `first`. The last must be padded with zeros. */
export function append(bits: Bits, words: Int32Array, first: number, length: number): void {
  // `write` for each word would read back what it has just written.
  const target = bits.words;
  const shift = bits.length & 31;
  let word = bits.length >> 5;
  let carried = target[word]!;
  for (let index = first, end = first + wordsFor(length); index < end; index++) {
    target[word++] = carried | (words[index]! << shift);
    carried = (words[index]! >>> 1) >> (31 - shift);
  }
  target[word] = carried;
  bits.length += length;
}

/** Adds the first `count` of `bytes`. */
export function compress(bits: Bits, bytes: Uint8Array, count: number): void {
  for (let index = 0; index < count; index++) {
    const byte = bytes[index]!;
    write(bits, CODES[byte]!.value, CODES[byte]!.length);
    const longest = Math.min(LONGEST_RUN, count - index - 1);
    let run = 0;
    while (run < longest && bytes[index + run + 1] === byte) run++;
    if (run < SHORTEST_RUN) continue;
    const { value, length } = RUNS[run - SHORTEST_RUN]!;
    write(bits, value, length);
    index += run;
  }
}

export function startStream(bits: Bits): void {
  clear(bits);
  for (const { value, length } of HEADER) write(bits, value, length);
}

/** The bytes of a zlib stream, which last until `bits` is used again. `checksum` is the Adler-32 of all that it holds. */
export function endStream(bits: Bits, checksum: number): Buffer {
  write(bits, CODES[END_OF_BLOCK]!.value, CODES[END_OF_BLOCK]!.length);
  const stream = Buffer.from(bits.words.buffer, 0, Math.ceil(bits.length / 8) + 4);
  stream.writeUInt32BE(checksum, stream.length - 4);
  return stream;
}

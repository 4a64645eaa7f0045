/** Some bits, the first in the lowest place. */
export interface Code {
  readonly value: number;
  readonly length: number;
}

/** Unlike DEFLATE's other numbers, a Huffman code is written from its highest bit. */
export function reversed(code: number, length: number): Code {
  return { value: parseInt([...code.toString(2).padStart(length, '0')].reverse().join(''), 2), length };
}

/** Joining the two rarest groups of symbols makes each of their codes a bit longer. */
function codeLengths(frequencies: readonly number[]): number[] {
  const lengths = frequencies.map(() => 0);
  const groups = frequencies.map((frequency, symbol) => ({ frequency, symbols: [symbol] }));
  while (groups.length > 1) {
    const [rarest, next] = groups.sort((one, other) => one.frequency - other.frequency).splice(0, 2);
    const symbols = [...rarest!.symbols, ...next!.symbols];
    for (const symbol of symbols) lengths[symbol]!++;
    groups.push({ frequency: rarest!.frequency + next!.frequency, symbols });
  }
  return lengths;
}

/** A code for each symbol, shorter for the frequent, numbered as a decoder does that is told only their lengths. */
export function huffmanCodes(frequencies: readonly number[]): Code[] {
  const lengths = codeLengths(frequencies);
  const codes: Code[] = [];
  for (let length = 1, next = 0; length <= Math.max(...lengths); length++, next *= 2)
    for (const [symbol, own] of lengths.entries())
      if (own === length) codes[symbol] = reversed(next++, length);
  return codes;
}

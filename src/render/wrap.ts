type Fits = (line: string) => boolean;

/** A word as it is, or in pieces if no line could hold it. */
function pieces(word: string, fits: Fits): string[] {
  return fits(word) ? [word] : fill([...word], '', fits);
}

function fill(parts: readonly string[], separator: string, fits: Fits): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const longer = `${lines.at(-1)}${separator}${part}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines;
}

/** Breaks text into lines that fit. */
export function wrap(text: string, fits: Fits): string[] {
  // Not \s, which would also break at the no-break spaces of French punctuation.
  const words = text.split(/[ \n]+/).flatMap((word) => pieces(word, fits));
  return fill(words, ' ', fits);
}

/** Breaks text at spaces into lines that fit. A word too long for any line keeps one to itself. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  // Not \s, which would also break at the no-break spaces of French punctuation.
  for (const word of text.split(/[ \n]+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The text in at most `length` characters, the last of which says if it was longer. */
export function cutShort(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

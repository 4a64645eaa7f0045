/** Lower case, with no accents, quotes, invisible marks or closing punctuation, and single spaces. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}"«»“”`*]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/^[ ']+|[ '.!?]+$/g, '');
}

/** A tournament's tables, bracket, rounds and podium, each as a PNG and in words. */
import type { File } from '../../../src/discord/message.js';
import type { Translate } from '../../../src/language/translate.js';
import { MAX_ALT_TEXT } from '../../../src/render/index.js';
import { bracketInWords, bracketPng, type Bracket } from './bracket.js';
import { podiumInWords, podiumPng, type Podium } from './podium.js';
import { roundInWords, roundPng, type RoundSheet } from './round.js';
import { tablesInWords, tablesPng, type Tables } from './tables.js';

export type Sheet = Tables | Bracket | Podium | RoundSheet;

function sheetPicture(sheet: Sheet, t: Translate): Promise<Buffer> {
  if ('tables' in sheet) return tablesPng(sheet, t);
  if ('seats' in sheet) return roundPng(sheet, t);
  return 'rounds' in sheet ? bracketPng(sheet) : podiumPng(sheet);
}

export function sheetInWords(sheet: Sheet, t: Translate): string[] {
  if ('tables' in sheet) return tablesInWords(sheet, t);
  if ('seats' in sheet) return roundInWords(sheet, t);
  return 'rounds' in sheet ? bracketInWords(sheet, t) : podiumInWords(sheet, t);
}

export async function pictureOf(sheet: Sheet, t: Translate): Promise<File> {
  const words = sheetInWords(sheet, t).join('\n');
  const description =
    words.length > MAX_ALT_TEXT ? `${words.slice(0, words.lastIndexOf('\n', MAX_ALT_TEXT - 2))}\n…` : words;
  return {
    name: 'tournament.png',
    data: await sheetPicture(sheet, t),
    description: description || sheet.subtitle,
  };
}

/** For where files cannot be attached. Players' names are their own text, and stay inert in a code block. */
export function textOf(sheet: Sheet, t: Translate): string {
  return `\`\`\`\n${sheetInWords(sheet, t).join('\n').replaceAll('`', "'")}\n\`\`\``;
}

/** A tournament's tables, bracket and podium, each as a PNG and in words. */
import type { Translate } from '../../../src/language/translate.js';
import { bracketInWords, bracketPng, type Bracket } from './bracket.js';
import { podiumInWords, podiumPng, type Podium } from './podium.js';
import { tablesInWords, tablesPng, type Tables } from './tables.js';

export type { BracketLine, BracketMatch } from './bracket.js';
export type { Heading } from './sheet.js';
export type { Table, TableLine } from './tables.js';

export type Sheet = Tables | Bracket | Podium;

export function sheetPicture(sheet: Sheet, t: Translate): Promise<Buffer> {
  if ('tables' in sheet) return tablesPng(sheet, t);
  return 'rounds' in sheet ? bracketPng(sheet) : podiumPng(sheet);
}

export function sheetInWords(sheet: Sheet, t: Translate): string[] {
  if ('tables' in sheet) return tablesInWords(sheet, t);
  return 'rounds' in sheet ? bracketInWords(sheet, t) : podiumInWords(sheet, t);
}

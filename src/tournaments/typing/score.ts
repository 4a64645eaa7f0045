import { plain } from '../../language/plain.js';
import { accept, refuse, type Result } from '../../rules/index.js';
import type { Pair } from '../tournament.js';
import { inFigures } from './figures.js';

type ScoreRefusal = {
  readonly reason: 'tournament-score-unreadable' | 'tournament-score-ambiguous';
  readonly text: string;
};

const POINTS = String.raw`(\d(?:\.[05])?|\.5)`;
const SCORE = new RegExp(`^${POINTS}(?: ?(?:-|/|:|a|to|contre|vs?\\.?) ?| )${POINTS}$`);
const DRAW = /^((match|partie) )?(nul|nulle)$|^(egalite|draw|drawn|tie|=)$/;
const FORFEIT = /,? ?\(?(par |by )?(forfait|forfeit|walkover|ff|w\.?\/?o)\)?$/;

/** Reads `2-1`, `2 à 1`, `1,5 – 1,5`, `1½-½`, `2-0 forfait`, `match nul` and their like, for a match of `games`. */
export function readScore(text: string, games: number): Result<Pair<number>, ScoreRefusal> {
  const typed = inFigures(plain(text.replaceAll('½', ' 1/2'))).replace(/^[([] ?(.*?) ?[)\]]$/, '$1');
  if (DRAW.test(typed)) return accept([games / 2, games / 2]);
  if (/^double (forfait|forfeit)$/.test(typed)) return accept([0, 0]);
  // Either half a point each, or one game to two.
  if (/^1 ?\/ ?2$/.test(typed)) return refuse({ reason: 'tournament-score-ambiguous', text });
  const decimal = typed
    .replace(FORFEIT, '')
    .replaceAll(',', '.')
    .replace(/(?<![\d./])(?:(\d) )?1\/2(?![\d.])/g, '$1.5');
  const [, one, other] = SCORE.exec(decimal) ?? [];
  return one && other
    ? accept([Number(one), Number(other)])
    : refuse({ reason: 'tournament-score-unreadable', text });
}

/** 1.5 as `1½`. */
export function writePoints(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

export function writeScore([one, other]: Pair<number>): string {
  return `${writePoints(one)}–${writePoints(other)}`;
}

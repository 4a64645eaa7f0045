/** What the computer, the book and the server's games say of a position. */
import type { OpeningTurn } from '../../src/analysis/openings.js';
import type { Line, Prospects } from '../../src/computer/index.js';
import type { Translate } from '../../src/language/translate.js';
import { currentPosition, type Game } from '../../src/rules/index.js';
import { quotedMove } from '../shared/words.js';
import { continuation } from './notation.js';

const OPENINGS_SHOWN = 16;

function moverOf(game: Game, t: Translate): { side: string } {
  return { side: t(`side-${currentPosition(game).toMove}`) };
}

function worth({ chances, forcedWin }: Prospects, t: Translate): string {
  return forcedWin
    ? t('analysis-forced-win', { side: t(`side-${forcedWin.winner}`), turns: forcedWin.turns })
    : t('analysis-chances', { percent: Math.round(100 * chances) });
}

export function bestLinesText(game: Game, lines: readonly Line[], t: Translate): string[] {
  return [
    t('analysis-lines', moverOf(game, t)),
    ...lines.map((line) => `- **${worth(line, t)}** ${continuation(game, line.turns)}`),
  ];
}

function openingLine({ turn, book, score }: OpeningTurn, t: Translate): string {
  const verdict = book && t('opening-book', { grade: book.grade, worth: worth(book, t) });
  const facts = [verdict, score.games > 0 && t('opening-score', score)].filter(Boolean);
  return `- ${quotedMove(turn)} ${facts.join(' · ')}`;
}

export function openingsText(game: Game, turns: readonly OpeningTurn[], t: Translate): (string | false)[] {
  const isKnown = ({ book, score }: OpeningTurn): boolean => book !== undefined || score.games > 0;
  const shown = turns.filter(isKnown).slice(0, OPENINGS_SHOWN);
  if (shown.length === 0) return [t('openings-none')];
  const others = turns.filter((each) => !isKnown(each)).map(({ turn }) => quotedMove(turn));
  return [
    t('openings-title', moverOf(game, t)),
    ...shown.map((each) => openingLine(each, t)),
    others.length > 0 && `-# ${t('openings-others', { moves: others.join(', ') })}`,
  ];
}

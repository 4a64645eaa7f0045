import { isOnMainLine, type Board } from '../../src/analysis/edits.js';
import type { OpeningTurn } from '../../src/analysis/openings.js';
import type { Line, Prospects } from '../../src/computer/index.js';
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import {
  addTurn,
  currentPosition,
  excerpt,
  mainLine,
  nodesAlong,
  writeMove,
  type Game,
  type Turn,
  type TurnNode,
} from '../../src/rules/index.js';
import { forksOf, turnsAhead } from '../../src/study/viewer.js';
import { quotedMove } from '../shared/words.js';
import { turnInWords } from '../study/words.js';

/** What an analysis board says of its turns, and what the computer, the book and the server's games say. */

const TURNS_BEHIND = 3;
const TURNS_AHEAD = 3;
const FORKS_SHOWN = 10;
const SIDE_LINES_SHOWN = 5;
const COMMENT_SHOWN = 500;
const OPENINGS_SHOWN = 16;

/** The turns of a game from the index `first` on, each with its number. */
function numberedTurns({ turns }: Game, first: number): string {
  return quoted(
    turns
      .slice(first)
      .map((turn, count) => `${first + count + 1}. ${writeMove(turn)}`)
      .join(' '),
  );
}

/** Turns that would follow a game: as many as fit a line on a phone. */
function continuation(game: Game, turns: readonly Turn[]): string {
  const shown = turns.slice(0, TURNS_AHEAD);
  return (
    numberedTurns(shown.reduce(addTurn, game), game.turns.length) + (turns.length > shown.length ? '…' : '')
  );
}

function branch(game: Game, node: TurnNode): string {
  return continuation(game, [node.turn, ...mainLine(node)]);
}

/** The mark and the comment on the last turn, or on the game as a whole at its start. */
export function commentLine({ tree, path }: Board): string | false {
  const node = nodesAlong(tree, path).at(-1);
  const text = [node?.mark, (node ?? tree).comment].filter(Boolean).join(' ');
  // `quoted` cuts long text short, so a comment is quoted in pieces.
  const pieces = excerpt(text.replace(/\s+/g, ' '), COMMENT_SHOWN).match(/\S.{0,89}(?= |$)|\S{1,90}/gu);
  return pieces !== null && `💬 ${pieces.map(quoted).join(' ')}`;
}

/** Where the board stands in its tree: the last few turns, and the lines that go on from there. */
export function treeLines(board: Board, game: Game, t: Translate): (string | false)[] {
  const from = Math.max(0, game.turns.length - TURNS_BEHIND);
  const behind = (from > 0 ? '…' : '') + numberedTurns(game, from);
  const [main, ...others] = turnsAhead(board);
  const shown = others.slice(0, SIDE_LINES_SHOWN).map((node) => branch(game, node));
  const more = others.length > shown.length ? ' …' : '';
  const forks = forksOf(board).map((played) => played + 1);
  return [
    game.turns.length > 0 &&
      `-# ${t(isOnMainLine(board) ? 'analysis-main-line' : 'analysis-side-line', { turns: behind })}`,
    main !== undefined && `-# ${t('analysis-next', { turns: branch(game, main) })}`,
    shown.length > 0 && `-# ${t('analysis-or', { turns: shown.join(' · ') + more })}`,
    forks.length > 0 &&
      `-# ${t('analysis-forks', { count: forks.length, turns: forks.slice(0, FORKS_SHOWN).join(', ') + (forks.length > FORKS_SHOWN ? '…' : '') })}`,
  ];
}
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
    ...lines.map((line, rank) => {
      const turn = turnInWords(currentPosition(game), line.turns[0]!, t);
      return `${rank + 1}. **${worth(line, t)}** · ${turn} (${quotedMove(line.turns[0]!)})`;
    }),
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

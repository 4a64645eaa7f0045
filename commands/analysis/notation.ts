/** The turns and comments of an analysis board, as text. */
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import {
  addTurn,
  excerpt,
  mainLine,
  nodesAlong,
  writeMove,
  type Game,
  type Turn,
  type TurnNode,
} from '../../src/rules/index.js';
import { branchesOf, isOnMainLine, type Board } from '../../src/study/viewer.js';

const TURNS_BEHIND = 4;
const TURNS_AHEAD = 4;
const SIDE_LINES_SHOWN = 5;
const COMMENT_SHOWN = 500;

/** The turns of a game from the index `from` on, numbered as in a record. */
function numbered(game: Game, from: number): string {
  const words = game.turns.slice(from).map((turn, count) => {
    const isNumbered = count === 0 || game.positions[from + count]!.toMove === 'south';
    return (isNumbered ? `${turnNumber(game, from + count)} ` : '') + writeMove(turn);
  });
  return `\`${words.join(' ')}\``;
}

/** Turns that would follow a game: as many as fit a line on a phone. */
export function continuation(game: Game, turns: readonly Turn[]): string {
  const shown = turns.slice(0, TURNS_AHEAD);
  return numbered(shown.reduce(addTurn, game), game.turns.length) + (turns.length > shown.length ? '…' : '');
}

function branch(game: Game, node: TurnNode): string {
  return continuation(game, [node.turn, ...mainLine(node)]);
}

/** The mark and the comment on the last turn, or on the game as a whole at its start. */
export function commentLine({ record, path }: Board): string | false {
  const node = nodesAlong(record.tree, path).at(-1);
  const text = [node?.mark, (node ?? record.tree).comment].filter(Boolean).join(' ');
  // A quotation is kept short, so a comment takes several.
  const pieces = excerpt(text.replace(/\s+/g, ' '), COMMENT_SHOWN).match(/\S.{0,89}(?= |$)|\S{1,90}/gu);
  return pieces !== null && `💬 ${pieces.map(quoted).join(' ')}`;
}

/** Where the board stands in its tree: the last few turns, and the lines that go on from there. */
export function treeLines(board: Board, game: Game, t: Translate): (string | false)[] {
  const from = Math.max(0, game.turns.length - TURNS_BEHIND);
  const behind = (from > 0 ? '…' : '') + numbered(game, from);
  const [main, ...others] = branchesOf(board).next;
  const shown = others.slice(0, SIDE_LINES_SHOWN).map((node) => branch(game, node));
  const more = others.length > shown.length ? ' …' : '';
  return [
    game.turns.length > 0 &&
      `-# ${t(isOnMainLine(board) ? 'analysis-main-line' : 'analysis-side-line', { turns: behind })}`,
    main !== undefined && `-# ${t('analysis-next', { turns: branch(game, main) })}`,
    shown.length > 0 && `-# ${t('analysis-or', { turns: shown.join(' · ') + more })}`,
  ];
}

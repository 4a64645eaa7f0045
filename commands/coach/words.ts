/** How the coach words chances, forced wins and lines of play. */
import { chancesOf, winIn, type JudgedTurn, type ReviewedPosition } from '../../src/computer/index.js';
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { opponent, writeMove, type BySide, type Game, type Side } from '../../src/rules/index.js';
import { listed } from '../shared/words.js';

/** What a turn did to its player's chances, and to any forced win. */
export function costOf({ side, before, after }: JudgedTurn, t: Translate): string {
  const [missed, allowed] = [winIn(side, before), winIn(opponent(side), after)];
  const cost = t('review-cost', { before: chancesOf(side, before), after: chancesOf(side, after) });
  const wins = [
    ...(missed ? [t('review-missed-win', { turns: missed })] : []),
    ...(allowed ? [t('review-allowed-win', { turns: allowed })] : []),
  ];
  return wins.length > 0 ? t('review-cost-and-wins', { cost, wins: listed(wins, t) }) : cost;
}

/** Nothing is said of a game that is over, since its picture shows the result. */
export function standingOf(
  position: ReviewedPosition,
  toMove: Side,
  names: BySide<string>,
  t: Translate,
): string | false {
  const { forcedWin, line } = position;
  if (line.length === 0) return false;
  if (!forcedWin) {
    return t('review-chances', {
      ...names,
      southChances: chancesOf('south', position),
      northChances: chancesOf('north', position),
    });
  }
  const facts = { side: names[forcedWin.winner], turns: forcedWin.turns };
  return forcedWin.winner === toMove
    ? t('review-wins-by', { ...facts, move: quoted(line[0]!) })
    : t('review-wins-anyway', facts);
}

/** The turns of a game from `first` on, numbered as in a record, with the one at `current` in bold. */
export function numberedTurns(game: Game, first: number, current?: number): string {
  return game.turns
    .map((turn, index) => {
      const isNumbered = index === first || game.positions[index]!.toMove === 'south';
      // Escaped, since the notation's star is also Markdown's.
      const written = writeMove(turn).replace('*', '\\*');
      const move = index === current ? `**${written}**` : written;
      return isNumbered ? `${turnNumber(game, index)}\u00a0${move}` : move;
    })
    .slice(first)
    .join(' ');
}

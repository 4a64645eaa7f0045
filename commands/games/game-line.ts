import type { Asker } from '../../src/discord/command.js';
import { relativeTime } from '../../src/discord/text.js';
import { waitsUntil } from '../../src/games/clock.js';
import { isCalledOff, sideOf, sideToMove, type SeatedGame } from '../../src/games/game.js';
import type { Translate } from '../../src/language/translate.js';
import { currentPosition, opponent } from '../../src/rules/index.js';
import { linkToGame } from './messages/links.js';
import { seatName } from './messages/names.js';

function standing(game: SeatedGame, userId: string, t: Translate): string {
  const { ending, clock } = game;
  if (!ending && game.damage) return t('game-set-aside');
  if (!ending) {
    const toMove = t('game-to-move', { player: seatName(game.seats[sideToMove(game)], t) });
    const waits = waitsUntil(clock);
    if (waits) return `${toMove} · ${t('game-waits', { time: relativeTime(waits) })}`;
    return clock.state === 'running'
      ? `${toMove} ${t('board-deadline', { time: relativeTime(clock.deadline) })}`
      : toMove;
  }
  const result = ending.winner === null ? 'drawn' : ending.winner === sideOf(game, userId) ? 'won' : 'lost';
  const how = t(`game-by-${ending.reason}`);
  return `${t(isCalledOff(ending) ? 'game-called-off' : `game-${result}`, { how })} ${relativeTime(ending.at)}`;
}

/** A player's games as the lines of a list, numbered from `first` if that is given. */
export function gameLines(
  { deps, t }: Asker,
  games: readonly SeatedGame[],
  userId: string,
  first?: number,
): Promise<string[]> {
  return Promise.all(
    games.map(async (game, index) => {
      const line = t('game-line', {
        opponent: seatName(game.seats[opponent(sideOf(game, userId)!)], t),
        rules: t(`rules-${currentPosition(game.history).rules}`),
        standing: standing(game, userId, t),
        link: await linkToGame(deps, game, userId),
      });
      return `${first === undefined ? '-' : `${first + index}.`} ${line}`;
    }),
  );
}

import type { Asker } from '../../src/discord/command.js';
import { isCalledOff, sideOf, sideToMove, type Session } from '../../src/games/game.js';
import type { Translate } from '../../src/language/translate.js';
import { currentPosition, opponent } from '../../src/rules/index.js';
import { relativeTime, seatName } from '../shared/words.js';
import { linkToGame } from './messages/links.js';

function standing(session: Session, userId: string, t: Translate): string {
  const { ending, clock } = session;
  if (!ending && session.damage) return t('game-set-aside');
  if (!ending) {
    const toMove = t('game-to-move', { player: seatName(session.seats[sideToMove(session)], t) });
    return clock?.running
      ? `${toMove} ${t('board-deadline', { time: relativeTime(clock.deadline) })}`
      : toMove;
  }
  const result =
    ending.winner === null ? 'drawn' : ending.winner === sideOf(session, userId) ? 'won' : 'lost';
  const how = t(`game-by-${ending.reason}`);
  return `${t(isCalledOff(ending) ? 'game-called-off' : `game-${result}`, { how })} ${relativeTime(ending.at)}`;
}

/** A player's games as the lines of a list, numbered from `first` if that is given. */
export function gameLines(
  { deps, t }: Asker,
  sessions: readonly Session[],
  userId: string,
  first?: number,
): Promise<string[]> {
  return Promise.all(
    sessions.map(async (session, index) => {
      const line = t('game-line', {
        opponent: seatName(session.seats[opponent(sideOf(session, userId)!)], t),
        rules: t(`rules-${currentPosition(session.game).rules}`),
        standing: standing(session, userId, t),
        link: await linkToGame(deps, session),
      });
      return `${first === undefined ? '-' : `${first + index}.`} ${line}`;
    }),
  );
}

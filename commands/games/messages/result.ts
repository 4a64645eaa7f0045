import type { Dependencies } from '../../../src/dependencies.js';
import { actionMenu, button, buttonRows } from '../../../src/discord/components.js';
import type { MessageView } from '../../../src/discord/message.js';
import { isCalledOff, type SeatedGame } from '../../../src/games/game.js';
import { progressAfter } from '../../../src/games/ladder.js';
import { isAcrossServers } from '../../../src/games/venues.js';
import type { Translate } from '../../../src/language/translate.js';
import { isAnimationOffered } from '../../../src/players/preferences.js';
import { currentPosition, type Side } from '../../../src/rules/index.js';
import { reviewControl } from '../../coach/controls.js';
import { blockControl, findControl, lobbyRematchControl } from '../../lobby/controls.js';
import { displayControl } from '../../players/controls.js';
import { exportControl, rematchControl, shareControl } from '../controls.js';
import { ladderWinLine, nextRungButton } from '../ladder.js';
import { replayItem } from './board-controls.js';

/** What a finished game's board adds for some of its players: one next step, one way into studying it, and a menu. */
export async function afterResult(
  deps: Dependencies,
  game: SeatedGame,
  sides: readonly Side[],
  t: Translate,
): Promise<MessageView | undefined> {
  const { id, match, history, ending } = game;
  if (!ending) return undefined;
  const ladder = await progressAfter(deps, game);
  const nextRung = ladder && nextRungButton(ladder, currentPosition(history).rules, t);
  const rematch = !match && {
    label: t('button-rematch'),
    target: (isAcrossServers(game) ? lobbyRematchControl : rematchControl)({ game: id }),
  };
  const offersAnimation = await isAnimationOffered(deps, game, sides);
  return {
    lines: [ladder && ladderWinLine(ladder, t), offersAnimation && `-# ${t('board-try-animation')}`],
    rows: [
      ...buttonRows([
        nextRung ?? (rematch && button(rematch.label, rematch.target, 'success')),
        history.turns.length > 0 && button(t('button-review'), reviewControl({ study: id })),
        offersAnimation && button(t('button-animate'), displayControl({ display: 'animated' })),
      ]),
      ...actionMenu(t('board-more'), [
        nextRung && rematch,
        replayItem(game, t),
        history.turns.length > 0 &&
          !isCalledOff(ending) && { label: t('button-share'), target: shareControl({ game: id }) },
        { label: t('button-export'), target: exportControl({ game: id }) },
        isAcrossServers(game) && { label: t('lobby-find-another'), target: findControl({}) },
        isAcrossServers(game) && { label: t('lobby-block'), target: blockControl({ game: id }) },
      ]),
    ],
  };
}

import { userMention } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import type { Drawer, News } from '../../../src/discord/outbound/news.js';
import { gameById } from '../../../src/games/find.js';
import { computerSide, sideOf, sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { markShown } from '../../../src/games/screens.js';
import { cardOf } from '../../../src/games/subjects.js';
import { moveToThread } from '../threads.js';
import type { Translate } from '../../../src/language/translate.js';
import { boardDisplay } from '../../../src/players/preferences.js';
import { SIDES } from '../../../src/rules/index.js';
import { outboxRow } from '../../../src/store/outbox.js';
import { boardView } from './board-view.js';
import { threadName } from './match-lines.js';
import { gameLabel, seatName } from './names.js';

/** A stored line names sides, so that erasing a player has nothing to find in it. */
function withSides(line: string, { seats }: SeatedGame): string {
  return SIDES.reduce((text, side) => {
    const seat = seats[side];
    return seat.kind === 'person' ? text.replaceAll(userMention(seat.userId), userMention(side)) : text;
  }, line);
}

function withPlayers(line: string, { seats }: SeatedGame, t: Translate): string {
  return SIDES.reduce((text, side) => text.replaceAll(userMention(side), seatName(seats[side], t)), line);
}

function methodFor(game: SeatedGame): News['method'] {
  if (game.ending?.reason === 'channel-gone') return 'wait';
  // An edit notifies nobody, so a turn between people needs a new message.
  return computerSide(game) ? 'edit-while-recent' : 'post';
}

async function threadOf(deps: Dependencies, game: SeatedGame, t: Translate): Promise<News['thread']> {
  return {
    name: game.match ? threadName(game, game.match, t) : gameLabel(game, t),
    messageId: (await outboxRow(deps.db, cardOf(game)))?.message_id ?? null,
    memberIds: Object.values(game.seats).flatMap((seat) => (seat.kind === 'person' ? [seat.userId] : [])),
    canWait: game.match !== undefined,
    onOpened: (threadId) => moveToThread(deps, game, threadId),
  };
}

export const drawBoard: Drawer = async (deps, id) => {
  const found = await gameById(deps, id);
  if (!found.ok) return undefined;
  const game = found.value;
  const display = await boardDisplay(deps, game);
  const drawnAt = deps.now();
  const view = { display, ...boardView(game, drawnAt) };
  const { t } = view;
  const isAgainstComputer = computerSide(game) !== undefined;
  return {
    view,
    method: methodFor(game),
    isForOneUser: isAgainstComputer,
    // A question asked in place must not wipe the turn before it out of the channel's history.
    summarise: (rewritten) => (game.pending && rewritten) || withSides(view.line, game),
    shrink: (summary) => ({ t, lines: [summary ? withPlayers(summary, game, t) : t('board-earlier')] }),
    async onShown(shownAt, onlyTo) {
      if (!onlyTo || isAgainstComputer || sideOf(game, onlyTo) === sideToMove(game))
        await markShown(deps, game, { drawnAt, shownAt });
    },
    thread: game.thread === 'wanted' ? await threadOf(deps, game, t) : undefined,
  };
};

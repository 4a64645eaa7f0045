import { userMention } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import type { Drawer, News } from '../../../src/discord/outbound/news.js';
import { sessionById } from '../../../src/games/find.js';
import { computerSide, sideOf, sideToMove, type Session } from '../../../src/games/game.js';
import { markShown } from '../../../src/games/shown.js';
import { cardOf } from '../../../src/games/subjects.js';
import { moveToThread } from '../../../src/games/threads.js';
import type { Translate } from '../../../src/language/translate.js';
import { boardDisplay } from '../../../src/players/display.js';
import { SIDES } from '../../../src/rules/index.js';
import { outboxRow } from '../../../src/store/outbox.js';
import { gameLabel, seatName } from '../../shared/words.js';
import { boardView } from './board-view.js';
import { threadName } from './match-lines.js';

/** A stored line names sides, so that erasing a player has nothing to find in it. */
function withSides(line: string, { seats }: Session): string {
  return SIDES.reduce((text, side) => {
    const seat = seats[side];
    return seat.kind === 'person' ? text.replaceAll(userMention(seat.userId), userMention(side)) : text;
  }, line);
}

function withPlayers(line: string, { seats }: Session, t: Translate): string {
  return SIDES.reduce((text, side) => text.replaceAll(userMention(side), seatName(seats[side], t)), line);
}

function methodFor(session: Session): News['method'] {
  if (session.ending?.reason === 'channel-gone') return 'wait';
  // An edit notifies nobody, so a turn between people needs a new message.
  return computerSide(session) ? 'edit-while-recent' : 'post';
}

async function threadOf(deps: Dependencies, session: Session, t: Translate): Promise<News['thread']> {
  return {
    name: session.match ? threadName(session, session.match, t) : gameLabel(session, t),
    messageId: (await outboxRow(deps.db, cardOf(session)))?.message_id ?? null,
    memberIds: Object.values(session.seats).flatMap((seat) => (seat.kind === 'person' ? [seat.userId] : [])),
    canWait: session.match !== undefined,
    onOpened: (threadId) => moveToThread(deps, session, threadId),
  };
}

export const drawBoard: Drawer = async (deps, id) => {
  const found = await sessionById(deps, id);
  if (!found.ok) return undefined;
  const session = found.value;
  const display = await boardDisplay(deps, session);
  const drawnAt = deps.now();
  const view = { display, ...boardView(session, drawnAt) };
  const { t } = view;
  const isAgainstComputer = computerSide(session) !== undefined;
  return {
    view,
    method: methodFor(session),
    isForOneUser: isAgainstComputer,
    // A question asked in place must not wipe the turn before it out of the channel's history.
    summarise: (rewritten) => (session.pending && rewritten) || withSides(view.line, session),
    shrink: (summary) => ({ t, lines: [summary ? withPlayers(summary, session, t) : t('board-earlier')] }),
    async onShown(shownAt, onlyTo) {
      if (!onlyTo || isAgainstComputer || sideOf(session, onlyTo) === sideToMove(session))
        await markShown(deps, session, { drawnAt, shownAt });
    },
    thread: session.thread === 'wanted' ? await threadOf(deps, session, t) : undefined,
  };
};

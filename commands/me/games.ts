import type { Command, Context, Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/controls.js';
import { liveSessionsOf, unannouncedSessionsOf } from '../../src/sessions/find.js';
import { noteTold } from '../../src/sessions/owed.js';
import { gameLine } from '../shared/game-line.js';
import { pageRows } from '../shared/pages.js';

const PAGE = 5;
const UNANNOUNCED_SHOWN = 3;

async function showGames({ deps, answer, person, t }: Context, page: number): Handled {
  const { userId } = person;
  const live = await liveSessionsOf(deps, userId);
  const unannounced = await unannouncedSessionsOf(deps, userId, UNANNOUNCED_SHOWN);
  const shown = [...live.entries()].slice(page * PAGE, (page + 1) * PAGE);
  await answer.inPrivate({
    lines: [
      t('games-title', { count: live.length }),
      ...shown.map(([index, session]) => `${index + 1}. ${gameLine(session, userId, t)}`),
      unannounced.length > 0 && t('games-unannounced'),
      ...unannounced.map((session) => `- ${gameLine(session, userId, t)}`),
    ],
    rows: [
      ...buttonRows(
        shown.map(([index, { id }]) =>
          button(t('button-resign-game', { number: index + 1 }), ['resign', id]),
        ),
      ),
      ...pageRows(['games'], { page, hasMore: live.length > (page + 1) * PAGE }, t),
    ],
  });
  for (const session of unannounced) await noteTold(deps, session, person);
}

export const games: Command = {
  path: 'mraha me games',
  run: (context) => showGames(context, 0),
  controls: { games: (context, page) => showGames(context, Number(page)) },
};

import type { Command, Context, Handled } from '../src/discord/command.js';
import { menuRows, type Row } from '../src/discord/controls.js';
import { boardView, facingSide, playersLine } from '../src/discord/views/board.js';
import { currentPosition } from '../src/rules/index.js';
import { liveSessionsIn, sessionInView } from '../src/sessions/find.js';
import { sideOf, type Session } from '../src/sessions/session.js';
import { gameControl } from './shared/games.js';

const GAMES_LISTED = 25;

/** For a spectator, when the channel holds several games. */
async function otherGames({ deps, place, t }: Context, shown: Session, asText: boolean): Promise<Row[]> {
  const sessions = await liveSessionsIn(deps, place, GAMES_LISTED);
  const options = sessions.map(({ id, game }, index) => ({
    label: t('board-other-game', {
      number: index + 1,
      rules: t(`rules-${currentPosition(game).rules}`),
      turns: game.turns.length,
    }),
    value: id,
    default: id === shown.id,
  }));
  return sessions.length > 1
    ? menuRows(t('board-other-games'), [asText ? 'board-text' : 'board'], options)
    : [];
}

/**
 * The player whom the board faces brings it down for everyone. Anyone else gets a private copy: their
 * own side of it would not match the arrows on the buttons.
 */
async function showBoard(context: Context, session: Session, asText = false): Handled {
  const { deps, courier, answer, person, place, t } = context;
  const side = sideOf(session, person.userId);
  const faced = side === facingSide(session);
  const isHere = session.place.channelId === place.channelId;
  const stranded = session.owed === 'board' && session.dueAt === null;
  if (isHere && !asText && ((faced && !session.ending) || stranded))
    return courier.show(session, answer.publicly);

  const view = boardView(session, deps.now(), {
    t,
    onlooker: faced ? undefined : (side ?? facingSide(session)),
  });
  await answer.inPrivate({
    ...view,
    lines: [!side && `-# ${playersLine(session, t)}`, ...view.lines],
    rows: [...(view.rows ?? []), ...(side ? [] : await otherGames(context, session, asText))],
    ping: [],
    asText,
  });
}

export const board: Command = {
  path: 'mraha board',
  options: [{ name: 'text', type: 'boolean' }],

  async run(context, options) {
    const session = await sessionInView(context.deps, context.place, context.person.userId);
    return session.ok
      ? showBoard(context, session.value, options.getBoolean('text') ?? false)
      : session.refusal;
  },

  controls: {
    board: gameControl((context, session) => showBoard(context, session)),
    'board-text': gameControl((context, session) => showBoard(context, session, true)),
  },
};

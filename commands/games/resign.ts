import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { sessionById } from '../../src/games/find.js';
import type { Session } from '../../src/games/game.js';
import { playingSide, resign as resignSession } from '../../src/games/play.js';
import { boardOf } from '../../src/games/subjects.js';
import { opponent } from '../../src/rules/index.js';
import { seatName } from '../shared/words.js';
import { cancelResignControl, confirmResignControl, resignControl } from './controls.js';
import { isHere, showPublicly } from './showing.js';
import { inLiveGame } from './which-game.js';

async function askToConfirm({ answer, person, t }: Context, session: Session): Handled {
  const side = playingSide(session, person.userId);
  if (!side.ok) return side.refusal;
  const facts = { opponent: seatName(session.seats[opponent(side.value)], t) };
  await answer.inPrivate({
    lines: [t(session.damage ? 'close-confirm' : 'resign-confirm', facts)],
    rows: buttonRows([
      button(
        t(session.damage ? 'button-close-game' : 'button-resign'),
        confirmResignControl({ game: session.id }),
        'danger',
      ),
      button(t(session.damage ? 'button-cancel' : 'button-play-on'), cancelResignControl({})),
    ]),
  });
}

async function confirm(context: Context, session: Session): Handled {
  const { deps, outbox, answer, person, t } = context;
  const resigned = await resignSession(deps, session, person.userId);
  if (!resigned.ok) return resigned.refusal;
  await answer.update({ lines: [t(session.damage ? 'close-done' : 'resign-done')] });
  await (isHere(context, session)
    ? showPublicly(context, resigned.value)
    : outbox.deliverNow(boardOf(session)));
}

/** A player may resign their own game from anywhere, since its channel may be out of reach. */
function fromAnywhere(
  handler: (context: Context, session: Session) => Handled,
): (context: Context, args: { game: string }) => Handled {
  return async (context, { game }) => {
    const session = await sessionById(context.deps, game);
    return session.ok ? handler(context, session.value) : session.refusal;
  };
}

export const resign: Command = {
  path: 'mraha resign',
  run: inLiveGame(askToConfirm, ({ id }) => resignControl({ game: id })),
  controls: [
    on(resignControl, fromAnywhere(askToConfirm)),
    on(confirmResignControl, fromAnywhere(confirm)),
    // The game may have ended since the prompt, so this speaks of the prompt alone.
    on(
      cancelResignControl,
      async ({ answer, t }) => void (await answer.update({ lines: [t('request-cancelled')] })),
    ),
  ],
};

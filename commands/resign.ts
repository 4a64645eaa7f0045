import type { Command, Context, Control, Handled } from '../src/discord/command.js';
import { button, buttonRows } from '../src/discord/controls.js';
import { seatName } from '../src/discord/views/words.js';
import { opponent } from '../src/rules/index.js';
import { sessionById } from '../src/sessions/find.js';
import { playingSide, resign as resignSession } from '../src/sessions/play.js';
import type { Session } from '../src/sessions/session.js';
import { inLiveGame, showSaved } from './shared/games.js';

async function askToConfirm({ answer, person, t }: Context, session: Session): Handled {
  const side = playingSide(session, person.userId);
  if (!side.ok) return side.refusal;
  await answer.inPrivate({
    lines: [t('resign-confirm', { opponent: seatName(session.seats[opponent(side.value)], t) })],
    rows: buttonRows([
      button(t('button-resign'), ['resign-yes', session.id], 'danger'),
      button(t('button-play-on'), ['resign-no']),
    ]),
  });
}

async function confirm(context: Context, session: Session): Handled {
  const resigned = await resignSession(context.deps, session, context.person.userId);
  if (resigned.ok) await context.answer.update({ lines: [context.t('resign-done')] });
  return showSaved(context, resigned);
}

/** A player may resign their own game from anywhere, since its channel may be out of reach. */
function fromAnywhere(handler: (context: Context, session: Session) => Handled): Control {
  return async (context, id) => {
    const session = await sessionById(context.deps, id);
    return session.ok ? handler(context, session.value) : session.refusal;
  };
}

export const resign: Command = {
  path: 'mraha resign',
  run: inLiveGame(askToConfirm),
  controls: {
    resign: fromAnywhere(askToConfirm),
    'resign-yes': fromAnywhere(confirm),
    async 'resign-no'({ answer, t }) {
      await answer.update({ lines: [t('resign-cancelled')] });
    },
  },
};

import { isFromPrivateMessage } from '../../src/discord/answer.js';
import type { Context, Control, Handled } from '../../src/discord/command.js';
import { liveSession, sessionById } from '../../src/sessions/find.js';
import type { Attempt } from '../../src/sessions/refusals.js';
import { computerSide, type Session } from '../../src/sessions/session.js';

/** A control whose first argument is the id of a game of this server or DM. */
export function gameControl(
  handler: (context: Context, session: Session, ...args: string[]) => Handled,
): Control {
  return async (context, id, ...args) => {
    const session = await sessionById(context.deps, id, context.place);
    return session.ok ? handler(context, session.value, ...args) : session.refusal;
  };
}

/** A handler for the game that the user is playing in this channel. */
export function inLiveGame<Args extends unknown[]>(
  handler: (context: Context, session: Session, ...args: Args) => Handled,
): (context: Context, ...args: Args) => Handled {
  return async (context, ...args) => {
    const session = await liveSession(context.deps, context.place, context.person.userId);
    return session.ok ? handler(context, session.value, ...args) : session.refusal;
  };
}

function cameFromItsBoard({ interaction }: Context, session: Session): boolean {
  if (!interaction.isMessageComponent() || isFromPrivateMessage(interaction)) return false;
  // An earlier copy of the board is about to be tidied, which would wipe out an update. Ids grow with time.
  return session.message !== null && BigInt(interaction.message.id) >= BigInt(session.message.id);
}

/** Shows a game that has just been saved, or passes on why it was not. */
export async function showSaved(context: Context, saved: Attempt<Session>): Handled {
  if (!saved.ok) return saved.refusal;
  const { courier, answer, place } = context;
  const session = saved.value;
  if (session.place.channelId !== place.channelId) return courier.attend(session);
  // An edit notifies nobody, so a turn between people needs a new message.
  const needsNoPing = session.pending !== null || computerSide(session) !== undefined;
  return courier.show(
    session,
    needsNoPing && cameFromItsBoard(context, session) ? answer.update : answer.publicly,
  );
}

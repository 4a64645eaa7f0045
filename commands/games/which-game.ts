/** Finding the game that a command or a button means. */
import {
  on,
  type Command,
  type Context,
  type ControlHandler,
  type Handled,
  type Options,
} from '../../src/discord/command.js';
import type { Control, Target } from '../../src/discord/control.js';
import type { Refusal } from '../../src/discord/refusals.js';
import { liveSessionsOf, sessionById } from '../../src/games/find.js';
import type { Session } from '../../src/games/game.js';
import type { Action } from '../../src/games/play.js';
import { couldSee } from '../../src/games/shown.js';
import { accept, type Result } from '../../src/rules/index.js';
import { boardControl } from './controls.js';
import { onceRecorded } from './delivered.js';
import { isHere, showPrivately, showPublicly } from './showing.js';

/** The user's action on the board of a button, or else on whichever they could see when they typed. */
export function actionOf({ person, place, interaction }: Context, revision?: number): Action {
  return {
    person,
    sight:
      revision === undefined
        ? { sentAt: interaction.createdTimestamp, channelId: place.channelId }
        : { revision },
  };
}

/** Two refusals call for more than words. */
async function actOnRefusal(context: Context, refusal: Refusal | void): Handled {
  if (refusal?.reason === 'game-damaged') await context.referee.setAside(refusal.session);
  if (refusal?.reason !== 'board-unseen') return refusal;
  const { session } = refusal;
  if (session.shownAt !== null || !isHere(context, session))
    return showPrivately(context, session, { lines: [context.t('refusal-board-unseen')] });
  await showPublicly(context, session);
  return refusal;
}

/** Runs a handler on a game that can be read. */
async function withGame(context: Context, session: Session, handler: () => Handled): Handled {
  return actOnRefusal(context, session.damage ? { reason: 'game-damaged', session } : await handler());
}

/** A handler for a control that names a game of this server or DM. */
export function inNamedGame<Args extends { game: string }>(
  handler: (context: Context, session: Session, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const found = await sessionById(context.deps, args.game, context.place);
    return found.ok
      ? withGame(context, found.value, () => handler(context, found.value, args))
      : found.refusal;
  };
}

export function onGame<Args extends { game: string }>(
  control: Control<never, Args>,
  handler: (context: Context, session: Session, args: Args) => Handled,
): ControlHandler {
  return on(control, inNamedGame(handler));
}

type GameCommand = (context: Context, session: Session, options: Options) => Handled;
/** The button that does the same as a command, in one of the games that it may have meant. */
type TargetFor = (session: Session, options: Options) => Target;

/** Runs a command on the game that the user is playing in this channel or its threads, or asks which. */
export function inLiveGame(handler: GameCommand, targetFor: TargetFor): Command['run'] {
  return async (context, options) => {
    const { deps, place, person } = context;
    const sessions = await onceRecorded(
      () => liveSessionsOf(deps, person.userId, place),
      (found) =>
        found.every(
          (each) => each.damage || couldSee(each, { sentAt: Infinity, channelId: place.channelId }),
        ),
    );
    const [session, another] = sessions;
    if (!session) return { reason: 'no-game' };
    if (!another) return withGame(context, session, () => handler(context, session, options));
    const { sight } = actionOf(context);
    const games = sessions.map((each) => ({
      session: each,
      target: couldSee(each, sight) ? targetFor(each, options) : boardControl({ game: each.id }),
    }));
    return { reason: 'which-game', games };
  };
}

/** The same for a command that only looks. With no live game of the user's, it takes the one `otherwise` finds. */
export function inGameInView(
  handler: GameCommand,
  targetFor: TargetFor,
  otherwise: (context: Context) => Promise<Result<Session, Refusal>>,
): Command['run'] {
  return async (context, options) => {
    const own = await liveSessionsOf(context.deps, context.person.userId, context.place);
    if (own.length > 1)
      return {
        reason: 'which-game',
        games: own.map((session) => ({ session, target: targetFor(session, options) })),
      };
    const found = own[0] ? accept(own[0]) : await otherwise(context);
    return found.ok
      ? withGame(context, found.value, () => handler(context, found.value, options))
      : found.refusal;
  };
}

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
import type { Refusal, Reply } from '../../src/discord/reply.js';
import { gameById, liveGamesOf } from '../../src/games/find.js';
import type { SeatedGame } from '../../src/games/game.js';
import type { Action } from '../../src/games/play.js';
import type { GameRefusal } from '../../src/games/refusals.js';
import { couldSee } from '../../src/games/screens.js';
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
async function actOnRefusal(context: Context, reply: Reply | void): Handled {
  const refusal = reply as GameRefusal | undefined;
  if (refusal?.reason === 'game-damaged') await context.referee.setAside(refusal.game);
  if (refusal?.reason !== 'board-unseen') return refusal;
  const { game } = refusal;
  if (game.shownAt !== null || !isHere(context, game))
    return showPrivately(context, game, { lines: [context.t('refusal-board-unseen')] });
  await showPublicly(context, game);
  return refusal;
}

/** Runs a handler on a game that can be read. */
async function withGame(context: Context, game: SeatedGame, handler: () => Handled): Handled {
  return actOnRefusal(context, game.damage ? { reason: 'game-damaged', game } : await handler());
}

/** A handler for a control that names a game of this server or DM. */
export function inNamedGame<Args extends { game: string }>(
  handler: (context: Context, game: SeatedGame, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const found = await gameById(context.deps, args.game, context.place);
    return found.ok
      ? withGame(context, found.value, () => handler(context, found.value, args))
      : found.refusal;
  };
}

export function onGame<Args extends { game: string }>(
  control: Control<never, Args>,
  handler: (context: Context, game: SeatedGame, args: Args) => Handled,
): ControlHandler {
  return on(control, inNamedGame(handler));
}

type GameCommand = (context: Context, game: SeatedGame, options: Options) => Handled;
/** The button that does the same as a command, in one of the games that it may have meant. */
type TargetFor = (game: SeatedGame, options: Options) => Target;

/** Runs a command on the game that the user is playing in this channel or its threads, or asks which. */
export function inLiveGame(handler: GameCommand, targetFor: TargetFor): Command['run'] {
  return async (context, options) => {
    const { deps, place, person } = context;
    const games = await onceRecorded(
      () => liveGamesOf(deps, person.userId, place),
      (found) =>
        found.every(
          (each) => each.damage || couldSee(each, { sentAt: Infinity, channelId: place.channelId }),
        ),
    );
    const [game, another] = games;
    if (!game) return { reason: 'no-game' };
    if (!another) return withGame(context, game, () => handler(context, game, options));
    const { sight } = actionOf(context);
    const choices = games.map((each) => ({
      game: each,
      target: couldSee(each, sight) ? targetFor(each, options) : boardControl({ game: each.id }),
    }));
    return { reason: 'which-game', games: choices };
  };
}

/** The same for a command that only looks. With no live game of the user's, it takes the one `otherwise` finds. */
export function inGameInView(
  handler: GameCommand,
  targetFor: TargetFor,
  otherwise: (context: Context) => Promise<Result<SeatedGame, Refusal>>,
): Command['run'] {
  return async (context, options) => {
    const own = await liveGamesOf(context.deps, context.person.userId, context.place);
    if (own.length > 1)
      return {
        reason: 'which-game',
        games: own.map((game) => ({ game, target: targetFor(game, options) })),
      };
    const found = own[0] ? accept(own[0]) : await otherwise(context);
    return found.ok
      ? withGame(context, found.value, () => handler(context, found.value, options))
      : found.refusal;
  };
}

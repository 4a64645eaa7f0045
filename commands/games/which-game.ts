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
import { boardOf } from '../../src/games/screens.js';
import { couldSee, type Action } from '../../src/games/shown.js';
import { accept, type Result } from '../../src/rules/index.js';
import { boardControl } from './controls.js';

/** The user's action on the board of a button, or else on whichever they could see when they typed. */
export function actionOf({ person, place, interaction }: Context, revision?: number): Action {
  return { person, sentAt: interaction.createdTimestamp, channelId: place.channelId, revision };
}

function ifReadable(game: SeatedGame, handler: () => Reply | Handled): Reply | Handled {
  return game.damage ? { reason: 'game-damaged', game } : handler();
}

/** A handler for a control that names a game of this server or DM. */
export function inNamedGame<Args extends { game: string }>(
  handler: (context: Context, game: SeatedGame, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const found = await gameById(context.deps, args.game, context.place);
    return found.ok ? ifReadable(found.value, () => handler(context, found.value, args)) : found.refusal;
  };
}

export function onGame<Args extends { game: string }>(
  control: Control<never, Args>,
  handler: (context: Context, game: SeatedGame, args: Args) => Handled,
): ControlHandler {
  return on(control, inNamedGame(handler));
}

type GameCommand = (context: Context, game: SeatedGame, options: Options) => Reply | Handled;
/** The button that does the same as a command, in one of the games that it may have meant. */
type TargetFor = (game: SeatedGame, options: Options) => Target;

/** Runs a command on the game that the user is playing in this channel or its threads, or asks which. */
export function inLiveGame(
  handler: GameCommand,
  targetFor: TargetFor,
  couldMean: (game: SeatedGame, action: Action) => boolean = () => true,
): Command['run'] {
  return async (context, options) => {
    const action = actionOf(context);
    const all = await liveGamesOf(context.deps, context.person.userId, context.place);
    const meant = all.filter((game) => couldMean(game, action));
    const [game = all[0], another] = meant;
    if (!game) return { reason: 'no-game' };
    if (!another) return ifReadable(game, () => handler(context, game, options));
    const games = meant.map((each) => ({
      game: each,
      target: couldSee(each, action) ? targetFor(each, options) : boardControl({ game: each.id }),
    }));
    const unshown = meant.find(({ shownAt }) => shownAt === null);
    return { reason: 'which-game', games, unseen: unshown && boardOf(unshown) };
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
    return found.ok ? ifReadable(found.value, () => handler(context, found.value, options)) : found.refusal;
  };
}

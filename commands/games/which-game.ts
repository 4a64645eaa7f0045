/** Finding the game that a command or a button means. */
import {
  on,
  type Command,
  type Context,
  type ControlHandler,
  type Handler,
  type Options,
} from '../../src/discord/command.js';
import type { Control, Target } from '../../src/discord/control.js';
import type { Refusal } from '../../src/discord/reply.js';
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

type GameHandler<Given> = Handler<[SeatedGame, Given]>;

function ifReadable<Given>(handler: GameHandler<Given>): Handler<[Result<SeatedGame, Refusal>, Given]> {
  return (context, found, given) => {
    if (!found.ok) return found.refusal;
    return found.value.damage
      ? { reason: 'game-damaged', game: found.value }
      : handler(context, found.value, given);
  };
}

/** A handler for a control that names a game of this server or DM. */
export function inNamedGame<Args extends { game: string }>(handler: GameHandler<Args>): Handler<[Args]> {
  return async (context, args) =>
    ifReadable(handler)(
      context,
      await gameById(context.deps, args.game, context.place, context.person.userId),
      args,
    );
}

export function onGame<Args extends { game: string }>(
  control: Control<never, Args>,
  handler: GameHandler<Args>,
): ControlHandler {
  return on(control, inNamedGame(handler));
}

export interface Finding {
  /** Which of the user's games the command can mean. By default, any. */
  readonly couldMean?: (game: SeatedGame, action: Action) => boolean;
  /** For a command that only looks: the game to take if the user is playing none here. */
  readonly otherwise?: (context: Context) => Promise<Result<SeatedGame, Refusal>>;
}

/**
 * Runs a command on the game that the user is playing in this channel or its threads. If there are several it asks
 * which, with the buttons that `targetFor` gives.
 */
export function inLiveGame(
  handler: GameHandler<Options>,
  targetFor: (game: SeatedGame, options: Options) => Target,
  { couldMean = () => true, otherwise }: Finding = {},
): Command['run'] {
  return async (context, options) => {
    const action = actionOf(context);
    const all = await liveGamesOf(context.deps, context.person.userId, context.place);
    const meant = all.filter((game) => couldMean(game, action));
    const [game = all[0], another] = meant;
    if (!game && !otherwise) return { reason: 'no-game' };
    if (!another)
      return ifReadable(handler)(context, game ? accept(game) : await otherwise!(context), options);
    const games = meant.map((each) => ({
      game: each,
      target:
        otherwise || couldSee(each, action) ? targetFor(each, options) : boardControl({ game: each.id }),
    }));
    const unshown = meant.find(({ shownAt }) => shownAt === null);
    return { reason: 'which-game', games, unseen: unshown && boardOf(unshown) };
  };
}

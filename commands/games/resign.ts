import { on, type Command, type Context, type Handled, type Handler } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { changed, inPrivate, NOTHING, update, type Reply } from '../../src/discord/reply.js';
import { gameById } from '../../src/games/find.js';
import type { SeatedGame } from '../../src/games/game.js';
import { playingSide, resign as resignGame } from '../../src/games/play.js';
import { boardOf } from '../../src/games/screens.js';
import { opponent } from '../../src/rules/index.js';
import { cancelResignControl, confirmResignControl, resignControl } from './controls.js';
import { seatName } from './messages/names.js';
import { inLiveGame } from './which-game.js';

function askToConfirm({ person, t }: Context, game: SeatedGame): Reply {
  const side = playingSide(game, person.userId);
  if (!side.ok) return side.refusal;
  const facts = { opponent: seatName(game.seats[opponent(side.value)], t) };
  return inPrivate({
    lines: [t(game.damage ? 'close-confirm' : 'resign-confirm', facts)],
    rows: buttonRows([
      button(
        t(game.damage ? 'button-close-game' : 'button-resign'),
        confirmResignControl({ game: game.id }),
        'danger',
      ),
      button(t(game.damage ? 'button-cancel' : 'button-play-on'), cancelResignControl({})),
    ]),
  });
}

async function confirm(context: Context, game: SeatedGame): Handled {
  const { deps, person, t } = context;
  const resigned = await resignGame(deps, game, person.userId);
  if (!resigned.ok) return resigned.refusal;
  return [
    update({ lines: [t(game.damage ? 'close-done' : 'resign-done')] }),
    changed(boardOf(game), NOTHING),
  ];
}

/** A player may resign their own game from anywhere, since its channel may be out of reach. */
function fromAnywhere(handler: Handler<[SeatedGame]>): Handler<[{ game: string }]> {
  return async (context, args) => {
    const game = await gameById(context.deps, args.game);
    return game.ok ? handler(context, game.value) : game.refusal;
  };
}

export const resign: Command = {
  path: 'mraha resign',
  run: inLiveGame(askToConfirm, ({ id }) => resignControl({ game: id })),
  controls: [
    on(resignControl, fromAnywhere(askToConfirm)),
    on(confirmResignControl, fromAnywhere(confirm)),
    // The game may have ended since the prompt, so this speaks of the prompt alone.
    on(cancelResignControl, ({ t }) => update({ lines: [t('request-cancelled')] })),
  ],
};

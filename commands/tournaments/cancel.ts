import { on, type Command } from '../../src/discord/command.js';
import { cancelling } from '../../src/tournaments/decisions.js';
import { confirmCancelControl } from './controls.js';
import { nameOf } from './words.js';
import { actorOf, askToConfirm, carryOut, tournamentCommand, tournamentControl } from './handlers.js';

export const cancelTournament: Command = {
  path: 'mraha tournament cancel',
  run: tournamentCommand((context, tournament) =>
    askToConfirm(context, cancelling(actorOf(context))(tournament), (after) => ({
      lines: [context.t('tournament-cancel-confirm', { name: nameOf(after) })],
      label: context.t('button-tournament-cancel'),
      target: confirmCancelControl({ tournament: after.id }),
    })),
  ),
  controls: [
    on(
      confirmCancelControl,
      tournamentControl((context, tournament) => carryOut(context, tournament, cancelling(actorOf(context)))),
    ),
  ],
};

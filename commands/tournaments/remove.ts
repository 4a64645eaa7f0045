import { userMention } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { removing } from '../../src/tournaments/decisions.js';
import { seedOf, type Tournament } from '../../src/tournaments/tournament.js';
import { confirmRemoveControl } from './controls.js';
import { isStruck } from './announcements.js';
import { nameOf } from './words.js';
import { actorOf, askToConfirm, carryOut, tournamentCommand, tournamentControl } from './handlers.js';

async function remove(context: Context, tournament: Tournament, user: string): Handled {
  const { answer, person, t } = context;
  const refusal = await carryOut(context, tournament, removing(actorOf(context), user));
  if (refusal || tournament.phase !== 'entries') return refusal;
  // Before the start nothing is kept of a removed player, so the outbox would have nothing to tell.
  const by = person.userId === tournament.organiserId ? 'organiser' : 'manager';
  const line = t('tournament-withdrawal', { by, name: nameOf(tournament), player: userMention(user) });
  await answer.publicly({ lines: [line], ping: [user] });
}

export const removeFromTournament: Command = {
  path: 'mraha tournament remove',
  options: [{ name: 'player', type: 'user', required: true, description: 'option-removed-player' }],

  run: tournamentCommand((context, tournament, options) => {
    const { t } = context;
    const user = options.getUser('player', true).id;
    return askToConfirm(context, removing(actorOf(context), user)(tournament), (after) => {
      const player = seedOf(after, user);
      return {
        lines: [
          t('tournament-remove-confirm', { player: userMention(user), name: nameOf(after) }),
          player !== undefined &&
            t(isStruck(after, player) ? 'tournament-would-strike' : 'tournament-would-forfeit'),
        ],
        label: t('button-tournament-remove'),
        target: confirmRemoveControl({ tournament: after.id, user }),
      };
    });
  }),

  controls: [
    on(
      confirmRemoveControl,
      tournamentControl((context, tournament, { user }) => remove(context, tournament, user)),
    ),
  ],
};

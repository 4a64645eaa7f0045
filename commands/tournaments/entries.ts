/** Joining and leaving. */
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { update, type Reply } from '../../src/discord/reply.js';
import { joining, leaving, unentering } from '../../src/tournaments/decisions.js';
import { seedOf, type Tournament } from '../../src/tournaments/tournament.js';
import { isStruck } from './announcements.js';
import { confirmLeaveControl, goBackControl, joinControl, leaveControl } from './controls.js';
import { askToConfirm, carryOut, tournamentCommand, tournamentControl } from './handlers.js';
import { nameOf } from './words.js';

function join(context: Context, tournament: Tournament): Handled {
  return carryOut(context, tournament, joining(context.person, context.deps.random()), 'tournament-joined');
}

function leave(context: Context, tournament: Tournament): Reply | Handled {
  const { person, t } = context;
  if (tournament.phase === 'entries')
    return carryOut(context, tournament, unentering(person.userId), 'tournament-left');
  return askToConfirm(context, leaving(person.userId)(tournament), (after) => ({
    lines: [
      t('tournament-leave-confirm', { name: nameOf(after) }),
      t(
        isStruck(after, seedOf(after, person.userId)!)
          ? 'tournament-would-strike-you'
          : 'tournament-would-forfeit',
      ),
    ],
    label: t('button-tournament-leave-yes'),
    target: confirmLeaveControl({ tournament: after.id }),
  }));
}

export const joinTournament: Command = {
  path: 'mraha tournament join',
  run: tournamentCommand(join),
  controls: [on(joinControl, tournamentControl(join))],
};

export const leaveTournament: Command = {
  path: 'mraha tournament leave',
  run: tournamentCommand(leave),
  controls: [
    on(leaveControl, tournamentControl(leave)),
    on(
      confirmLeaveControl,
      tournamentControl((context, tournament) =>
        carryOut(context, tournament, leaving(context.person.userId)),
      ),
    ),
    on(goBackControl, ({ t }) => Promise.resolve(update({ lines: [t('tournament-unchanged')] }))),
  ],
};

/** Joining and leaving. */
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { changeTournament, type Decision } from '../../src/tournaments/change.js';
import { joining, leaving, unentering } from '../../src/tournaments/decisions.js';
import { tournamentCardOf } from '../../src/tournaments/subjects.js';
import { seedOf, type Tournament } from '../../src/tournaments/tournament.js';
import { confirmLeaveControl, goBackControl, joinControl, leaveControl } from './controls.js';
import { isStruck } from './announcements.js';
import { nameOf } from './words.js';
import { askToConfirm, carryOut, tournamentCommand, tournamentControl } from './handlers.js';

/** A press on the card is answered by the card itself, with the list changed. */
async function changeEntries(
  context: Context,
  tournament: Tournament,
  decision: Decision,
  done: string,
): Handled {
  const { deps, answer, outbox, interaction } = context;
  const changed = await changeTournament(deps, tournament, decision);
  if (!changed.ok) return changed.refusal;
  const isOnCard = interaction.isMessageComponent() && !interaction.message.flags.has('Ephemeral');
  await (isOnCard
    ? outbox.answerWith(tournamentCardOf(tournament.id), answer.update)
    : answer.inPrivate({ lines: [done] }));
}

function join(context: Context, tournament: Tournament): Handled {
  const { deps, person, t } = context;
  return changeEntries(context, tournament, joining(person, deps.random()), t('tournament-joined'));
}

function leave(context: Context, tournament: Tournament): Handled {
  const { person, t } = context;
  if (tournament.phase === 'entries')
    return changeEntries(context, tournament, unentering(person.userId), t('tournament-left'));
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
    on(
      goBackControl,
      async ({ answer, t }) => void (await answer.update({ lines: [t('tournament-unchanged')] })),
    ),
  ],
};

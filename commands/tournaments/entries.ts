/** Joining and leaving. */
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { changed, inPrivate, update, type Reply } from '../../src/discord/reply.js';
import { joining, leaving, unentering } from '../../src/tournaments/entries.js';
import { tournamentCardOf } from '../../src/tournaments/news.js';
import { isStruck } from '../../src/tournaments/progress.js';
import { seedOf, type Tournament } from '../../src/tournaments/tournament.js';
import { confirmLeaveControl, goBackControl, joinControl, leaveControl } from './controls.js';
import { actorOf, carryOut, confirmation, onTournament, tournamentCommand } from './handlers.js';
import { buttonOf, restItem } from './panel.js';
import { nameOf } from './words.js';

function join(context: Context, tournament: Tournament): Handled {
  const { deps, person, t } = context;
  return carryOut(context, tournament, joining(person, deps.random()), (after) => {
    const name = nameOf(after);
    if (after.phase === 'playing')
      return inPrivate({ lines: [t('tournament-joined-late', { name, round: after.round + 1 })] });
    return changed(tournamentCardOf(after.id), {
      lines: [t('tournament-joined', { name, boards: after.terms.boards })],
    });
  });
}

function leave(context: Context, tournament: Tournament): Reply | Handled {
  const { person, t } = context;
  if (tournament.phase === 'entries')
    return carryOut(context, tournament, unentering(actorOf(context)), (after) =>
      changed(tournamentCardOf(after.id), { lines: [t('tournament-left', { name: nameOf(after) })] }),
    );
  const tried = leaving(actorOf(context))(tournament);
  if (!tried.ok) return tried.refusal;
  const player = seedOf(tournament, person.userId)!;
  return confirmation(
    t,
    [
      t('tournament-leave-confirm', { name: nameOf(tournament), boards: tournament.terms.boards }),
      t(isStruck(tried.value, player) ? 'tournament-would-strike-you' : 'tournament-would-forfeit'),
    ],
    button(t('button-tournament-leave-yes'), confirmLeaveControl({ tournament: tournament.id }), 'danger'),
    buttonOf(restItem(tournament, player, t)),
  );
}

export const joinTournament: Command = {
  path: 'mraha tournament join',
  run: tournamentCommand('entries', join),
  controls: [onTournament(joinControl, join)],
};

export const leaveTournament: Command = {
  path: 'mraha tournament leave',
  run: tournamentCommand('running', leave),
  controls: [
    onTournament(leaveControl, leave),
    onTournament(confirmLeaveControl, (context, tournament) =>
      carryOut(context, tournament, leaving(actorOf(context))),
    ),
    on(goBackControl, ({ t }) => Promise.resolve(update({ lines: [t('tournament-unchanged')] }))),
  ],
};

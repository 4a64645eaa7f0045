/** Starting a tournament, moving it from round to round, and ending it. */
import type { Command, Context, Handled } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { changed, inPrivate, type Reply } from '../../src/discord/reply.js';
import { advancing, cancelling, starting, stopping, undoingDraw } from '../../src/tournaments/decisions.js';
import { tournamentCardOf } from '../../src/tournaments/news.js';
import { isOpen, type Tournament } from '../../src/tournaments/tournament.js';
import { closingLines } from './announcements.js';
import {
  cancelControl,
  confirmCancelControl,
  nextControl,
  panelControl,
  startControl,
  stopControl,
  undoDrawControl,
} from './controls.js';
import { actorOf, carryOut, confirmation, onTournament, tournamentCommand } from './handlers.js';
import { showPanel } from './panel.js';
import { nameOf } from './words.js';

function start(context: Context, tournament: Tournament): Handled {
  const { deps, t } = context;
  return carryOut(context, tournament, starting(deps, actorOf(context)), ({ id, terms }) =>
    changed(tournamentCardOf(id), { lines: [t('tournament-begun', { boards: terms.boards })] }),
  );
}

/** Also the answer to an official who adds someone just too late. */
export function askToUndoDraw({ t }: Context, tournament: Tournament): Reply {
  const target = undoDrawControl({ tournament: tournament.id, sure: 1 });
  return confirmation(
    t,
    [t('tournament-undo-draw-confirm', { name: nameOf(tournament) })],
    button(t('button-tournament-undo-draw'), target, 'danger'),
  );
}

export const startTournament: Command = {
  path: 'mraha tournament start',
  run: tournamentCommand('entries', start),
  controls: [
    onTournament(startControl, start),
    onTournament(undoDrawControl, (context, tournament, { sure }) =>
      sure
        ? carryOut(context, tournament, undoingDraw(actorOf(context)), (after) => showPanel(context, after))
        : askToUndoDraw(context, tournament),
    ),
    onTournament(panelControl, (context, tournament) => showPanel(context, tournament)),
  ],
};

function next(context: Context, tournament: Tournament, round: number): Handled {
  const { t } = context;
  return carryOut(context, tournament, advancing(actorOf(context), round), (after) =>
    inPrivate({
      lines: isOpen(after) ? [t('tournament-round-posted', { round: after.round })] : closingLines(after, t),
    }),
  );
}

function stop(context: Context, tournament: Tournament, round: number, isSure: boolean): Reply | Handled {
  const { t } = context;
  const decision = stopping(actorOf(context), round);
  if (isSure)
    return carryOut(context, tournament, decision, (after) =>
      showPanel(context, after, t('tournament-done')),
    );
  const tried = decision(tournament);
  if (!tried.ok) return tried.refusal;
  const target = stopControl({ tournament: tournament.id, round, sure: 1 });
  return confirmation(
    t,
    [t('tournament-stop-confirm', { name: nameOf(tournament), round })],
    button(t('button-tournament-stop'), target, 'danger'),
  );
}

export const nextRound: Command = {
  path: 'mraha tournament next',
  run: tournamentCommand('results', (context, tournament) => next(context, tournament, tournament.round)),
  controls: [
    onTournament(nextControl, (context, tournament, { round }) => next(context, tournament, round)),
    onTournament(stopControl, (context, tournament, { round, sure }) =>
      stop(context, tournament, round, sure === 1),
    ),
  ],
};

function askToCancel(context: Context, tournament: Tournament): Reply {
  const { t } = context;
  const tried = cancelling(actorOf(context))(tournament);
  if (!tried.ok) return tried.refusal;
  const about = { tournament: tournament.id };
  const isWeekly = tournament.weekly !== null;
  return confirmation(
    t,
    [t('tournament-cancel-confirm', { name: nameOf(tournament) }), isWeekly && t('tournament-cancel-weekly')],
    button(
      t(isWeekly ? 'button-tournament-cancel-evening' : 'button-tournament-cancel'),
      confirmCancelControl(about),
      'danger',
    ),
    isWeekly &&
      button(t('button-tournament-cancel-series'), confirmCancelControl({ ...about, series: 1 }), 'danger'),
  );
}

export const cancelTournament: Command = {
  path: 'mraha tournament cancel',
  run: tournamentCommand('running', askToCancel),
  controls: [
    onTournament(cancelControl, askToCancel),
    onTournament(confirmCancelControl, (context, tournament, { series }) =>
      carryOut(context, tournament, cancelling(actorOf(context), series === 1)),
    ),
  ],
};

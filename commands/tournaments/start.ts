import type { Command } from '../../src/discord/command.js';
import { changeTournament } from '../../src/tournaments/change.js';
import { starting } from '../../src/tournaments/decisions.js';
import { moveTournamentOn } from '../../src/tournaments/run.js';
import { actorOf, tournamentCommand } from './handlers.js';

export const startTournament: Command = {
  path: 'mraha tournament start',
  run: tournamentCommand(async (context, tournament) => {
    const { deps, answer, outbox, t } = context;
    const started = await changeTournament(deps, tournament, starting(actorOf(context), deps.now()));
    if (!started.ok) return started.refusal;
    // The referee would do this within a second, in which others could still join.
    await moveTournamentOn(deps, tournament.id);
    await answer.privately({ lines: [t('tournament-begun')] });
    return outbox.deliverDue();
  }),
};

import { on, type Command } from '../../src/discord/command.js';
import { ruling } from '../../src/tournaments/decisions.js';
import { tournamentIn } from '../../src/tournaments/find.js';
import { gamesToStop } from '../../src/tournaments/step.js';
import { readScore } from '../../src/tournaments/typing/score.js';
import { confirmResultControl } from './controls.js';
import { resultLine } from './announcements.js';
import { actorOf, askToConfirm, carryOut, tournamentCommand } from './handlers.js';

export const setTournamentResult: Command = {
  path: 'mraha tournament result',
  options: [
    { name: 'player', type: 'user', required: true, description: 'option-result-player' },
    { name: 'opponent', type: 'user', required: true, description: 'option-result-opponent' },
    { name: 'score', type: 'string', required: true, maxLength: 20 },
  ],

  run: tournamentCommand(async (context, tournament, options) => {
    const { t } = context;
    const text = options.getString('score', true);
    const score = readScore(text);
    if (!score) return { reason: 'tournament-score-unreadable', text };
    const [player, opponent] = [options.getUser('player', true).id, options.getUser('opponent', true).id];
    return askToConfirm(
      context,
      ruling(actorOf(context), [player, opponent], score)(tournament),
      (after) => ({
        lines: [
          t('tournament-result-confirm', {
            result: resultLine(
              after,
              after.incidents.findLast((each) => each.kind === 'ruling')!,
              t,
            ),
          }),
          gamesToStop(after).length > gamesToStop(tournament).length && t('tournament-result-stops-game'),
        ],
        label: t('button-tournament-result'),
        target: confirmResultControl({
          tournament: after.id,
          player,
          opponent,
          won: score[0],
          lost: score[1],
        }),
      }),
    );
  }),

  controls: [
    on(confirmResultControl, async (context, { tournament: id, player, opponent, won, lost }) => {
      // A correction can reopen a finished tournament, which must not happen beside a newer one.
      const latest = await tournamentIn(context.deps, context.place);
      if (!latest.ok || latest.value.id !== id) return { reason: 'tournament-over' };
      return carryOut(context, latest.value, ruling(actorOf(context), [player, opponent], [won, lost]));
    }),
  ],
};

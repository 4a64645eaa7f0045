/** What the organiser and the server's managers can do. */
import { userMention } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { changed, publicly } from '../../src/discord/reply.js';
import { changeTournament } from '../../src/tournaments/change.js';
import { cancelling, removing, ruling, starting } from '../../src/tournaments/decisions.js';
import { tournamentCardOf } from '../../src/tournaments/news.js';
import { moveTournamentOn } from '../../src/tournaments/run.js';
import { gamesToStop } from '../../src/tournaments/step.js';
import { seedOf, type Tournament } from '../../src/tournaments/tournament.js';
import { readScore } from '../../src/tournaments/typing/score.js';
import { isStruck, resultLine } from './announcements.js';
import { confirmCancelControl, confirmRemoveControl, confirmResultControl } from './controls.js';
import { actorOf, askToConfirm, carryOut, tournamentCommand, tournamentControl } from './handlers.js';
import { nameOf } from './words.js';

export const startTournament: Command = {
  path: 'mraha tournament start',
  run: tournamentCommand(async (context, tournament) => {
    const { deps, t } = context;
    const started = await changeTournament(deps, tournament, starting(actorOf(context), deps.now()));
    if (!started.ok) return started.refusal;
    // The referee would do this within a second, in which others could still join.
    await moveTournamentOn(deps, tournament.id);
    return changed(tournamentCardOf(tournament.id), { lines: [t('tournament-begun')] });
  }),
};

export const setTournamentResult: Command = {
  path: 'mraha tournament result',
  options: [
    { name: 'player', type: 'user', required: true, description: 'option-result-player' },
    { name: 'opponent', type: 'user', required: true, description: 'option-result-opponent' },
    { name: 'score', type: 'string', required: true, maxLength: 20 },
  ],

  run: tournamentCommand((context, tournament, options) => {
    const { t } = context;
    const typed = readScore(options.getString('score', true), tournament.terms.games);
    if (!typed.ok) return typed.refusal;
    const score = typed.value;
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
    on(
      confirmResultControl,
      tournamentControl((context, tournament, { player, opponent, won, lost }) =>
        carryOut(context, tournament, ruling(actorOf(context), [player, opponent], [won, lost])),
      ),
    ),
  ],
};

async function remove(context: Context, tournament: Tournament, user: string): Handled {
  const { person, t } = context;
  const done = await carryOut(context, tournament, removing(actorOf(context), user));
  if ('reason' in done || tournament.phase !== 'entries') return done;
  // Before the start nothing is kept of a removed player, so the outbox would have nothing to tell.
  const by = person.userId === tournament.organiserId ? 'organiser' : 'manager';
  const line = t('tournament-withdrawal', { by, name: nameOf(tournament), player: userMention(user) });
  return [done, publicly({ lines: [line], ping: [user] })];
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

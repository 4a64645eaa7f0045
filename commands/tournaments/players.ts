/** What an official can do about one player: remove them, take them back, or sit them out of a round. */
import type { Command, Context, Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { inPrivate, publicly, type Reply } from '../../src/discord/reply.js';
import { officialOf } from '../../src/tournaments/actor.js';
import { entrantKey, reinstating, removing, resting, seedOfKey } from '../../src/tournaments/entries.js';
import { isStruck } from '../../src/tournaments/progress.js';
import { isErased, withdrawalOf, type Tournament } from '../../src/tournaments/tournament.js';
import {
  confirmRemoveControl,
  playerControl,
  playersControl,
  reinstateControl,
  removeControl,
  restControl,
} from './controls.js';
import {
  actorOf,
  carryOut,
  confirmation,
  forOfficials,
  onTournament,
  pagedMenu,
  tournamentCommand,
} from './handlers.js';
import { backButton, buttonOf, restItem, showPanel } from './panel.js';
import { calledName, nameOf, plainName, playerName, titleLine, userIdsOf } from './words.js';

function showPlayers({ t }: Context, tournament: Tournament, page?: number): Reply {
  const about = { tournament: tournament.id };
  const items = tournament.entrants
    .flatMap((entrant, player) =>
      isErased(entrant)
        ? []
        : {
            label: plainName(tournament, player, t),
            description: withdrawalOf(tournament, player) && t('tournament-withdrawn'),
            target: playerControl({ ...about, user: entrantKey(entrant) }),
          },
    )
    .sort((one, other) => one.label.localeCompare(other.label));
  const paging = { page, targetOf: (to: number) => playersControl({ ...about, page: to }) };
  return inPrivate({
    lines: [titleLine(tournament, t), t('tournament-which-player')],
    rows: pagedMenu(t('tournament-pick-player'), items, paging, t, backButton(tournament, t)),
  });
}

function showPlayer({ t }: Context, tournament: Tournament, user: string): Reply {
  const player = seedOfKey(tournament, user);
  if (player === undefined) return { reason: 'tournament-not-entered' };
  const about = { tournament: tournament.id, user };
  return inPrivate({
    lines: [titleLine(tournament, t), `**${playerName(tournament, player, t)}**`],
    rows: buttonRows([
      buttonOf(restItem(tournament, player, t)),
      withdrawalOf(tournament, player)
        ? button(t('button-tournament-reinstate'), reinstateControl(about), 'success')
        : button(t('button-tournament-remove'), removeControl(about), 'danger'),
      backButton(tournament, t),
    ]),
  });
}

function askToRemove(context: Context, tournament: Tournament, user: string): Reply {
  const { t } = context;
  const tried = removing(actorOf(context), user)(tournament);
  if (!tried.ok) return tried.refusal;
  const player = seedOfKey(tournament, user)!;
  return confirmation(
    t,
    [
      t('tournament-remove-confirm', { player: playerName(tournament, player, t), name: nameOf(tournament) }),
      tournament.phase === 'playing' &&
        t(isStruck(tried.value, player) ? 'tournament-would-strike' : 'tournament-would-forfeit'),
    ],
    button(
      t('button-tournament-remove'),
      confirmRemoveControl({ tournament: tournament.id, user }),
      'danger',
    ),
  );
}

function remove(context: Context, tournament: Tournament, user: string): Handled {
  const { t } = context;
  const [actor, player] = [actorOf(context), seedOfKey(tournament, user)];
  return carryOut(context, tournament, removing(actor, user), async (after) => {
    const done = await showPanel(context, after, t('tournament-done'));
    const ping = player === undefined ? [] : userIdsOf(tournament, [player]);
    if (after.phase !== 'entries' || ping.length === 0) return done;
    // Before the start nothing is kept of a removed member, so the outbox would have nothing to tell them.
    const facts = {
      by: officialOf(after, actor) ?? 'left',
      name: nameOf(after),
      player: calledName(tournament, player!, t),
    };
    return [done, publicly({ lines: [t('tournament-withdrawal', facts)], ping })];
  });
}

export function reinstate(context: Context, tournament: Tournament, user: string): Handled {
  return carryOut(context, tournament, reinstating(actorOf(context), user), (after) =>
    showPanel(
      context,
      after,
      context.t('tournament-is-back', { player: playerName(after, seedOfKey(after, user)!, context.t) }),
    ),
  );
}

export const removeFromTournament: Command = {
  path: 'mraha tournament remove',
  options: [{ name: 'player', type: 'user', description: 'option-removed-player' }],
  run: tournamentCommand(
    'running',
    forOfficials((context, tournament, options) => {
      const user = options.getUser('player');
      return user ? askToRemove(context, tournament, user.id) : showPlayers(context, tournament);
    }),
  ),
  controls: [
    onTournament(
      playersControl,
      forOfficials((context, tournament, { page }) => showPlayers(context, tournament, page)),
    ),
    onTournament(playerControl, (context, tournament, { user }) => showPlayer(context, tournament, user)),
    onTournament(removeControl, (context, tournament, { user }) => askToRemove(context, tournament, user)),
    onTournament(confirmRemoveControl, (context, tournament, { user }) => remove(context, tournament, user)),
    onTournament(reinstateControl, (context, tournament, { user }) => reinstate(context, tournament, user)),
    onTournament(restControl, (context, tournament, { user, round, rests }) =>
      carryOut(context, tournament, resting(actorOf(context), user, round, rests === 1), (after) => {
        const player = playerName(after, seedOfKey(after, user)!, context.t);
        return showPanel(
          context,
          after,
          context.t(rests ? 'tournament-will-rest' : 'tournament-will-play', { player, round }),
        );
      }),
    ),
  ],
};

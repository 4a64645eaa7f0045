/** The club's screen: a server's tournaments, past and to come, its season and its guests. */
import { channelMention } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { canSee } from '../../src/discord/inbound/place.js';
import { inPrivate } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { listTournaments } from '../../src/tournaments/queries.js';
import { isOpen } from '../../src/tournaments/tournament.js';
import { clubControl, guestsControl, organiseControl, seasonControl, standingsControl } from './controls.js';
import { GUEST_CONTROLS } from './guests.js';
import { pagedMenu, tournamentItem } from './handlers.js';
import { asManyAsFit } from './words.js';

async function showClub({ deps, place, interaction, t }: Context, page?: number): Handled {
  if (place.guildId === null) return { reason: 'servers-only' };
  const { timeZone } = await defaultsOf(deps, place.guildId);
  const tournaments = (await listTournaments(deps.db, place.guildId)).filter((each) =>
    canSee(interaction, each.place),
  );
  const open = tournaments
    .filter(isOpen)
    .map(
      (each) =>
        `- **${nameText(each.name)}** · ${t('tournament-phase', { phase: each.phase })} · ${channelMention(each.place.channelId)}`,
    );
  const items = tournaments.map((each) => ({
    ...tournamentItem(each, timeZone, t),
    target: standingsControl({ tournament: each.id }),
  }));
  return inPrivate({
    lines: [t('club-title'), ...(open.length > 0 ? asManyAsFit(open, 1500, t) : [t('club-none-open')])],
    rows: pagedMenu(
      t('club-pick'),
      items,
      { page, targetOf: (to) => clubControl({ page: to }) },
      t,
      button(t('button-club-organise'), organiseControl({}), 'primary'),
      button(t('button-season'), seasonControl({})),
      button(t('button-guests'), guestsControl({})),
    ),
  });
}

export const listTournamentsCommand: Command = {
  path: 'mraha tournament list',
  run: (context) => showClub(context),
  controls: [on(clubControl, (context, { page }) => showClub(context, page)), ...GUEST_CONTROLS],
};

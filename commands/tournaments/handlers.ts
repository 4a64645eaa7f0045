/** What the tournament's commands and buttons share. */
import { chunks } from '../../src/chunks.js';
import {
  on,
  type Context,
  type ControlHandler,
  type Handled,
  type Handler,
  type Options,
} from '../../src/discord/command.js';
import {
  button,
  buttonRows,
  MENU_LENGTH,
  menuRows,
  type Button,
  type MenuItem,
  type Row,
} from '../../src/discord/components.js';
import type { Control, Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { inPrivate, privately, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { officialOf, type Actor } from '../../src/tournaments/actor.js';
import { changeTournament, type SlowDecision } from '../../src/tournaments/change.js';
import { tournamentsMeant, type Interest } from '../../src/tournaments/find.js';
import { tournamentById, type ListedTournament } from '../../src/tournaments/queries.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { pageRows } from '../shared/pages.js';
import { goBackControl, panelControl } from './controls.js';
import { dayInWords } from './words.js';

type TournamentHandler<Given> = Handler<[Tournament, Given]>;

/** A line of a menu. The evenings of a series share a name, so it has the date too. */
export function tournamentItem(
  { name, phase, at }: Pick<ListedTournament, 'name' | 'phase' | 'at'>,
  zone: string,
  t: Translate,
): Omit<MenuItem, 'target'> {
  return { label: name, description: `${dayInWords(at, zone, t)} · ${t('tournament-phase', { phase })}` };
}

/** A command about the tournament of the channel. */
export function tournamentCommand(
  interest: Interest,
  handler: TournamentHandler<Options>,
): Handler<[Options]> {
  return async (context, options) => {
    const { deps, place, t } = context;
    if (place.guildId === null) return { reason: 'servers-only' };
    const meant = await tournamentsMeant(deps, place, interest);
    if (meant.length < 2)
      return meant[0] ? handler(context, meant[0], options) : { reason: 'tournament-none' };
    const { timeZone } = await defaultsOf(deps, place.guildId);
    const items = meant.map(({ id, terms: { name }, phase, startedAt, start, createdAt }) => ({
      ...tournamentItem({ name, phase, at: startedAt ?? start ?? createdAt }, timeZone, t),
      target: panelControl({ tournament: id }),
    }));
    return privately({ lines: [t('tournament-which')], rows: menuRows(t('club-pick'), items) });
  };
}

/** A control about the tournament that it names, which must be of this server. */
export function tournamentControl<Args extends { tournament: string }>(
  handler: TournamentHandler<Args>,
): Handler<[Args]> {
  return async (context, args) => {
    const tournament = await tournamentById(context.deps.db, args.tournament);
    return tournament?.place.guildId === context.place.guildId
      ? handler(context, tournament, args)
      : { reason: 'tournament-none' };
  };
}

export function onTournament<Args extends { tournament: string }>(
  control: Control<never, Args>,
  handler: TournamentHandler<Args>,
): ControlHandler {
  return on(control, tournamentControl(handler));
}

export function actorOf({ person, interaction }: Context): Actor {
  return { userId: person.userId, managesServer: interaction.memberPermissions?.has('ManageGuild') ?? false };
}

/** For a screen that would only lead others to a refusal. */
export function forOfficials<Given>(handler: TournamentHandler<Given>): TournamentHandler<Given> {
  return (context, tournament, given) =>
    officialOf(tournament, actorOf(context))
      ? handler(context, tournament, given)
      : { reason: 'tournament-officials-only' };
}

export function confirmation(
  t: Translate,
  lines: MessageView['lines'],
  ...buttons: (Button | false)[]
): Reply {
  return inPrivate({
    lines,
    rows: buttonRows([...buttons, button(t('button-tournament-back'), goBackControl({}))]),
  });
}

/** Saves a decision, and answers with what `answer` makes of the outcome. The outbox tells the channel. */
export async function carryOut(
  { deps, t }: Context,
  tournament: Tournament,
  decision: SlowDecision,
  answer: (after: Tournament) => Reply | Handled = () => inPrivate({ lines: [t('tournament-done')] }),
): Handled {
  const saved = await changeTournament(deps, tournament, decision);
  return saved.ok ? answer(saved.value) : saved.refusal;
}

export interface Paging {
  readonly page: number;
  readonly pages: number;
  readonly targetOf: (page: number) => Target;
}

/** One row: Previous and Next if there are several pages, then the other buttons. */
export function pagedRow(
  { page, pages, targetOf }: Paging,
  t: Translate,
  ...buttons: (Button | false)[]
): Row[] {
  const turning = pageRows(targetOf, { page, hasMore: page + 1 < pages }, t).flatMap(
    ({ components }) => components,
  );
  return buttonRows([...(turning as Button[]), ...buttons]);
}

/** One page of a long menu, and a row of buttons under it. */
export function pagedMenu(
  placeholder: string,
  items: readonly MenuItem[],
  { page: asked = 0, targetOf }: { page?: number; targetOf: Paging['targetOf'] },
  t: Translate,
  ...buttons: (Button | false)[]
): Row[] {
  const parts = chunks(items, MENU_LENGTH);
  const page = asked in parts ? asked : 0;
  return [
    ...menuRows(placeholder, parts[page] ?? []),
    ...pagedRow({ page, pages: parts.length, targetOf }, t, ...buttons),
  ];
}

/** A form with one field. */

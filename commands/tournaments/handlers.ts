/** What the tournament's commands and buttons share. */
import type { Context, Handled, Options } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { changed, privately, type Reply, type Step } from '../../src/discord/reply.js';
import { changeTournament, type Decision } from '../../src/tournaments/change.js';
import type { Actor } from '../../src/tournaments/decisions.js';
import { tournamentCardOf } from '../../src/tournaments/news.js';
import { tournamentById, tournamentIn } from '../../src/tournaments/queries.js';
import type { Attempt, Tournament } from '../../src/tournaments/tournament.js';
import { goBackControl } from './controls.js';

type Handler<Given> = (context: Context, tournament: Tournament, given: Given) => Reply | Handled;

/** A command about the tournament of the channel. */
export function tournamentCommand(
  handler: Handler<Options>,
): (context: Context, options: Options) => Handled {
  return async (context, options) => {
    if (context.place.guildId === null) return { reason: 'servers-only' };
    const tournament = await tournamentIn(context.deps.db, context.place);
    return tournament ? handler(context, tournament, options) : { reason: 'tournament-none' };
  };
}

/** A button about the tournament that it names, which must be of this server. */
export function tournamentControl<Args extends { tournament: string }>(
  handler: Handler<Args>,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const tournament = await tournamentById(context.deps.db, args.tournament);
    return tournament?.place.guildId === context.place.guildId
      ? handler(context, tournament, args)
      : { reason: 'tournament-none' };
  };
}

export function actorOf({ person, interaction }: Context): Actor {
  return { userId: person.userId, managesServer: interaction.memberPermissions?.has('ManageGuild') ?? false };
}

/** Asks before a decision that cannot be undone. The decision is tried first, to refuse at once and to say what it would do. */
export function askToConfirm(
  { t }: Context,
  tried: Attempt<Tournament>,
  prompt: (after: Tournament) => { lines: MessageView['lines']; label: string; target: Target },
): Reply {
  if (!tried.ok) return tried.refusal;
  const { lines, label, target } = prompt(tried.value);
  const buttons = [button(label, target, 'danger'), button(t('button-tournament-back'), goBackControl({}))];
  return privately({ lines, rows: buttonRows(buttons) });
}

/** Saves a decision. The answer is the card, if that was pressed, and otherwise the message `done`. */
export async function carryOut(
  { deps, t }: Context,
  tournament: Tournament,
  decision: Decision,
  done = 'tournament-done',
): Promise<Step> {
  const saved = await changeTournament(deps, tournament, decision);
  return saved.ok ? changed(tournamentCardOf(tournament.id), { lines: [t(done)] }) : saved.refusal;
}

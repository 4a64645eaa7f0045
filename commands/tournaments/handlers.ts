import type { Context, Handled, Options } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { changeTournament, type Decision } from '../../src/tournaments/change.js';
import type { Actor } from '../../src/tournaments/decisions.js';
import { findTournament, tournamentIn } from '../../src/tournaments/find.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { goBackControl } from './controls.js';

type Handler<Given> = (context: Context, tournament: Tournament, given: Given) => Handled;

/** A command about the tournament of the channel. */
export function tournamentCommand(
  handler: Handler<Options>,
): (context: Context, options: Options) => Handled {
  return async (context, options) => {
    if (context.place.guildId === null) return { reason: 'servers-only' };
    const found = await tournamentIn(context.deps, context.place);
    return found.ok ? handler(context, found.value, options) : found.refusal;
  };
}

/** A button about the tournament that it names. */
export function tournamentControl<Args extends { tournament: string }>(
  handler: Handler<Args>,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const found = await findTournament(context.deps, args.tournament, context.place);
    return found.ok ? handler(context, found.value, args) : found.refusal;
  };
}

export function actorOf({ person, interaction }: Context): Actor {
  return { userId: person.userId, managesServer: interaction.memberPermissions?.has('ManageGuild') ?? false };
}

/** Asks before a decision that cannot be undone. It is tried first, to refuse at once and say what it would do. */
export async function askToConfirm(
  { answer, t }: Context,
  tried: ReturnType<Decision>,
  prompt: (after: Tournament) => { lines: MessageView['lines']; label: string; target: Target },
): Handled {
  if (!tried.ok) return tried.refusal;
  const { lines, label, target } = prompt(tried.value);
  const buttons = [button(label, target, 'danger'), button(t('button-tournament-back'), goBackControl({}))];
  await answer.privately({ lines, rows: buttonRows(buttons) });
}

/** Carries out a confirmed decision, in place of its prompt. */
export async function carryOut(
  { deps, answer, outbox, t }: Context,
  tournament: Tournament,
  decision: Decision,
): Handled {
  const changed = await changeTournament(deps, tournament, decision);
  if (!changed.ok) return changed.refusal;
  await answer.update({ lines: [t('tournament-done')] });
  outbox.deliverDue();
}

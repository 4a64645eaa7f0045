/** Where `/mraha move` plays when the user has no game: on the analysis board or puzzle that they used last. */
import type { Asker, Context, Handled } from '../../src/discord/command.js';
import type { Control, Target } from '../../src/discord/control.js';
import { quoted } from '../../src/discord/text.js';
import { wordRefusal } from '../../src/language/refusals.js';
import { readMove, writeMove, type Move, type MoveRefusal, type Position } from '../../src/rules/index.js';
import { endPractice, notePractice, type Practice } from '../../src/study/practice.js';
import { nextMoves } from '../shared/move-buttons.js';
import { quotedMove } from '../shared/words.js';

export interface Standing {
  readonly position: Position;
  readonly pending: Move | null;
}

/** `ref` is what was given to `notePractice`. */
export interface TypedPractice {
  /** For suggestions. Undefined if there is no move to make. */
  readonly standing: (asker: Asker, ref: string) => Promise<Standing | undefined>;
  readonly play: (context: Context, ref: string, text: string) => Handled;
}

/** Names the rule that a typed move breaks, then lists what is legal. */
export async function refuseTyped(
  { answer, t }: Context,
  why: MoveRefusal,
  { position, pending }: Standing,
): Handled {
  const moves = nextMoves(position, pending).map(quotedMove).join(', ');
  await answer.privately({ lines: [wordRefusal(why, t, quoted), t('refusal-legal-moves', { moves })] });
}

/** Has typed moves go to a control, whose `move`, if given, is stopped at a question. With no target they go nowhere. */
export function awaitMove(
  { deps, person, place }: Asker,
  kind: Practice['kind'],
  target: Target | undefined,
): Promise<void> {
  return target
    ? notePractice(deps, person.userId, place.channelId, { kind, ref: target.parts.join(':') })
    : endPractice(deps, person.userId, place.channelId);
}

/** For a practice whose buttons carry all of its state: typing a move is pressing the one given to `awaitMove`. */
export function typedControl<Args extends { move?: string }>(
  control: Control<never, Args>,
  press: (context: Context, args: Args) => Handled,
  positionOf: (asker: Asker, args: Args) => Position | undefined | Promise<Position | undefined>,
): TypedPractice {
  async function standing(asker: Asker, ref: string): Promise<(Standing & { args: Args }) | undefined> {
    const args = control.parse(ref.split(':'));
    const position = args && (await positionOf(asker, args));
    if (!args || !position) return undefined;
    const pending = args.move === undefined ? undefined : readMove(position, args.move);
    return { args, position, pending: pending?.ok ? pending.value : null };
  }
  return {
    standing,
    async play(context, ref, text) {
      const at = await standing(context, ref);
      if (!at) return { reason: 'puzzle-gone' };
      const move = readMove(at.position, text, at.pending);
      return move.ok
        ? press(context, { ...at.args, move: writeMove(move.value) })
        : refuseTyped(context, move.refusal, at);
    },
  };
}

/** Where `/mraha move` plays when the user has no game: on the analysis board or puzzle that they used last. */
import type { Asker, Context, Handled } from '../../src/discord/command.js';
import type { Move, Position } from '../../src/rules/index.js';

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

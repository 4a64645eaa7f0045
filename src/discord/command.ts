import type { ApplicationCommandOptionChoiceData, ChatInputCommandInteraction } from 'discord.js';
import type { Logger } from 'pino';
import type { Gate } from '../coach/gate.js';
import type { Dependencies, Hooks } from '../dependencies.js';
import type { Person } from '../games/game.js';
import type { Referee } from '../games/referee/referee.js';
import type { Translate } from '../language/translate.js';
import type { Animator } from '../render/index.js';
import type { Viewer } from '../study/viewer.js';
import type { Control, Target } from './control.js';
import type { Answerable } from './inbound/answer.js';
import type { CurrentPlace } from './inbound/place.js';
import type { Drawer } from './outbound/news.js';
import type { Outbox } from './outbound/outbox.js';
import type { Receipt, Reply } from './reply.js';

/** The parts of the running bot. */
export interface Services {
  readonly deps: Dependencies;
  readonly features: readonly Feature[];
  /** The computer, behind the gate that keeps it from live games. */
  readonly computer: Gate;
  readonly animator: Animator;
  readonly outbox: Outbox;
  readonly referee: Referee;
  /** Counts one costly request by a user. Returns 0 if it may go ahead, else the seconds to wait. */
  readonly rateLimit: (userId: string) => number;
  readonly log: Logger;
  /** The ids of the registered commands, by name. Empty until Discord has confirmed them. */
  readonly commandIds: ReadonlyMap<string, string>;
}

/** Who is asking, where, and in which language. */
export interface Asker extends Services {
  readonly person: Person;
  readonly place: CurrentPlace;
  readonly t: Translate;
}

export interface Context extends Asker {
  readonly interaction: Answerable;
  readonly canAttach: boolean;
}

export type Options = ChatInputCommandInteraction['options'];

export type Handled = Promise<Reply | void>;

/** A handler may also answer at once. */
export type Handler<Given extends unknown[] = []> = (
  context: Context,
  ...given: Given
) => Handled | Reply | void;

/** A control with the handler of its presses. */
export interface ControlHandler {
  readonly name: string;
  /** Undefined if the parts are not the control's arguments. */
  readonly bind: (parts: readonly string[]) => { args: object; handle: Handler } | undefined;
}

export function on<Args extends object>(
  control: Control<never, Args>,
  handler: Handler<[Args]>,
): ControlHandler {
  return {
    name: control.id,
    bind(parts) {
      const args = control.parse(parts);
      return args && { args, handle: async (context) => handler(context, args) };
    },
  };
}

export interface Option {
  readonly name: string;
  readonly type: 'string' | 'integer' | 'boolean' | 'user' | 'channel' | 'attachment';
  /** The key of its description, by default `option-<name>`. */
  readonly description?: string;
  readonly required?: true;
  readonly maxLength?: number;
  readonly choices?: readonly (string | number)[];
  /** Names a choice, by default with the message `<name>-<value>`. */
  readonly label?: (value: string | number, t: Translate) => string;
  readonly autocomplete?: true;
}

export type Suggestion = ApplicationCommandOptionChoiceData<string>;

export interface Command {
  /** As typed, such as `mraha me language`. Its description is the message `command-mraha-me-language`. */
  readonly path: string;
  readonly options?: readonly Option[];
  /** Whether a clock may be running against the user, who is then charged neither for an outage nor for being turned away. */
  readonly isTimed?: true;
  readonly run: Handler<[Options]>;
  readonly suggest?: (asker: Asker, typed: string) => Suggestion[] | Promise<Suggestion[]>;
  readonly controls?: readonly ControlHandler[];
}

/** A study board that is waiting for a move. Typing the move is the same as using the control of `targetOf`. */
export interface WaitingBoard {
  readonly viewer: Viewer;
  readonly targetOf: (move: string) => Target;
}

/** Finds a study board again from the `ref` of its practice. */
export type FindBoard = (asker: Asker, ref: string) => Promise<WaitingBoard | undefined>;

/** All that a feature adds to the bot. commands/index.ts lists the features. */
export interface Feature extends Hooks {
  readonly commands: readonly Command[];
  /** How each kind of subject that the feature puts in the outbox is drawn. */
  readonly messages?: Readonly<Record<string, Drawer>>;
  /** The study boards of the feature that take typed moves, by kind. */
  readonly studyBoards?: Readonly<Record<string, FindBoard>>;
  /** A sentence for the prompt of `me forget`, if erasing would cost the user something that is going on. */
  readonly warnOfErasing?: (asker: Asker) => Promise<string | false>;
  /** The answer to each of its refusals that needs more than a sentence, by reason. A view is sent privately. */
  readonly refusals?: Readonly<
    Record<string, (refusal: never, context: Context) => Receipt | Promise<Receipt>>
  >;
  /** Tells the user, after any answer, of news that could not be posted in another channel of the server. */
  readonly tellMissed?: (asker: Asker) => Handled;
}

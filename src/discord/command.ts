import type { ApplicationCommandOptionChoiceData, ChatInputCommandInteraction } from 'discord.js';
import type { Logger } from 'pino';
import type { Computer } from '../computer/index.js';
import type { Reasoned } from '../language/refusals.js';
import type { Translate } from '../language/translate.js';
import type { Animator } from '../render/index.js';
import type { Dependencies } from '../dependencies.js';
import type { Person, Place } from '../sessions/place.js';
import type { Answer, Answerable } from './answer.js';
import type { Courier } from './courier.js';
import type { RateLimit } from './rate-limit.js';

/** The parts of the running bot. */
export interface Services {
  readonly deps: Dependencies;
  readonly computer: Computer;
  readonly animator: Animator;
  readonly courier: Courier;
  readonly rateLimit: RateLimit;
  readonly log: Logger;
  /** The ids of the registered commands, by name. Empty until Discord has confirmed them. */
  readonly commandIds: ReadonlyMap<string, string>;
}

/** Who is asking, where, and in which language. */
export interface Asker extends Services {
  readonly person: Person;
  readonly place: Place;
  readonly t: Translate;
}

export interface Context extends Asker {
  readonly interaction: Answerable;
  readonly answer: Answer;
  readonly canAttach: boolean;
}

export type Options = ChatInputCommandInteraction['options'];

/** A handler answers, or returns a refusal, which the router words and sends privately. */
export type Handled = Promise<Reasoned | void>;

/** Given the arguments of the control's id, then the value picked in a menu or the fields of a form. */
export type Control = (context: Context, ...args: string[]) => Handled;

export interface Option {
  readonly name: string;
  readonly type: 'string' | 'integer' | 'boolean' | 'user' | 'attachment';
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
  readonly run: (context: Context, options: Options) => Handled;
  readonly suggest?: (asker: Asker, typed: string) => Promise<Suggestion[]>;
  /** The handlers of its buttons, menus and forms, by the name that their ids carry. */
  readonly controls?: Readonly<Record<string, Control>>;
}

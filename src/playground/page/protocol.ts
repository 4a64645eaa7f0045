/** What the page and its server say to each other. */

/** The page's own words. Each is the message `playground-<word>`. */
export const WORDS = [
  'title',
  'channels',
  'unknown-channel',
  'unknown-user',
  'message',
  'open',
  'not-offered',
  'app',
  'playing-as',
  'language',
  'starters',
  'used',
  'called',
  'switch-to',
  'command',
  'placeholder',
  'suggestions',
  'send',
  'attach',
  'private',
  'thinking',
  'choose',
  'submit',
  'cancel',
  'offline',
  'too-large',
] as const;
export type Word = (typeof WORDS)[number];

export interface Translation {
  readonly language: string;
  readonly name: string;
  /** A word holds `{name}` where the page puts a player's name. */
  readonly words: Readonly<Record<Word, string>>;
  readonly players: readonly { readonly id: string; readonly name: string }[];
  /** One for each server, with the page's own first message there. */
  readonly channels: readonly { readonly id: string; readonly name: string; readonly welcome: string }[];
}

export interface Setup {
  readonly bot: { readonly id: string; readonly name: string };
  /** The channel that a new tab opens. */
  readonly channelId: string;
  readonly maxFileBytes: number;
  /** The first is for browsers whose language is not among them. */
  readonly translations: readonly [Translation, ...Translation[]];
}

/** A button, which has a `style`, or a menu, as Discord writes them. */
export interface Control {
  readonly custom_id?: string;
  readonly disabled?: boolean;
  readonly style?: number;
  readonly label?: string;
  readonly placeholder?: string;
  readonly max_values?: number;
  /** Absent from a member picker, which offers the players. */
  readonly options?: readonly { label: string; description?: string; value: string; default?: boolean }[];
}

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly description?: string;
  /** Present for a picture. */
  readonly dimensions?: { readonly width: number; readonly height: number };
}

export interface ChannelView {
  readonly id: string;
  readonly name: string;
  /** Present for a thread. */
  readonly parentId?: string;
}

export interface MessageView {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly files: readonly FileView[];
  readonly components: readonly { readonly components: readonly Control[] }[];
  readonly privateTo?: string;
  readonly pinged: readonly string[];
  readonly loading: boolean;
  readonly createdAt: number;
  readonly revision: number;
  readonly command?: { readonly userId: string; readonly path: string };
}

export type MessageVersion = Pick<MessageView, 'id' | 'revision'>;

export type Update =
  | {
      readonly kind: 'history';
      readonly channels: readonly ChannelView[];
      readonly messages: readonly MessageView[];
    }
  | { readonly kind: 'channel'; readonly id: string; readonly channels: readonly ChannelView[] }
  | { readonly kind: 'message'; readonly message: MessageView }
  | { readonly kind: 'delete'; readonly id: string };

/** A form's text input, as Discord writes it. */
export interface Field extends Control {
  readonly description?: string;
  readonly value?: string;
  readonly required: boolean;
  readonly min_length: number;
  readonly max_length: number;
}

export interface ModalView {
  readonly title: string;
  readonly fields: readonly Field[];
}

export interface Upload {
  readonly name: string;
  readonly base64: string;
}

export type Action =
  | { readonly kind: 'speak' }
  | { readonly kind: 'suggest'; readonly text: string }
  | { readonly kind: 'run'; readonly text: string; readonly file?: Upload }
  | { readonly kind: 'click'; readonly messageId: string; readonly id: string }
  | {
      readonly kind: 'pick';
      readonly messageId: string;
      readonly id: string;
      readonly values: readonly string[];
    }
  | { readonly kind: 'submit'; readonly values: Readonly<Record<string, string>> };

export interface ActionRequest {
  readonly playerId: string;
  readonly channelId: string;
  readonly language: string;
  readonly action: Action;
}

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line, once the suggestion is taken. */
  readonly text: string;
}

export interface Completion {
  readonly suggestions: readonly Suggestion[];
  /** Describes the command or option being typed. */
  readonly heading?: string;
  /** Whether the line could be sent as it stands. */
  readonly isRunnable: boolean;
  readonly acceptsFile: boolean;
}

export interface ActionResult {
  /** Why nothing happened, in the player's language. */
  readonly problem?: string;
  /** The message that answers. It comes by the feed, perhaps after this. */
  readonly shown?: MessageVersion;
  readonly modal?: ModalView;
  readonly completion?: Completion;
}

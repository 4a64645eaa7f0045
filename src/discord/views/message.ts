import { MessageFlags, type AttachmentPayload, type MessageMentionOptions } from 'discord.js';
import type { Translate } from '../../language/translate.js';
import { boardAltText, boardPng, boardText, type Scene } from '../../render/index.js';
import type { Row } from './components.js';

export interface File {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

/** A message, described but not yet drawn or sent. */
export interface MessageView {
  /** Its paragraphs; what is false or empty is left out. `</mraha move>` becomes a link to the command. */
  readonly lines: readonly (string | false | null | undefined)[];
  /** Drawn as a picture, or as text where the bot may not attach files. */
  readonly scene?: Scene;
  readonly asText?: boolean;
  readonly files?: readonly File[];
  readonly rows?: readonly Row[];
  /** The only users whom the message notifies. */
  readonly ping?: readonly string[];
  readonly silent?: boolean;
  /** When the view is not in the language of whoever is being answered. */
  readonly t?: Translate;
}

/** A view that says its own language, since it may answer nobody. */
export type WordedView = MessageView & { readonly t: Translate };

/** What a view depends on where it is shown. */
export interface Surface {
  readonly t: Translate;
  readonly canAttach: boolean;
  /** The ids of the registered commands, by name. */
  readonly commandIds: ReadonlyMap<string, string>;
}

/** The same payload serves a new message and an edit, which it replaces wholly. */
export interface Payload {
  readonly content: string;
  readonly files: AttachmentPayload[];
  readonly components: readonly Row[];
  readonly allowedMentions: MessageMentionOptions;
}

const MAX_CONTENT = 2000;

export function linkCommands(text: string, commandIds: ReadonlyMap<string, string>): string {
  // Odd parts are code spans, which hold what people typed.
  return text
    .split(/(`[^`]*`)/)
    .map((part, index) =>
      index % 2
        ? part
        : part.replace(/<\/(([a-z-]+)[a-z ]*)>/g, (_, path: string, name: string) =>
            commandIds.has(name) ? `</${path}:${commandIds.get(name)}>` : `\`/${path}\``,
          ),
    )
    .join('');
}

export async function payloadOf(view: MessageView, surface: Surface): Promise<Payload> {
  const { scene, files = [], rows = [], ping = [], t = surface.t } = view;
  const drawn = scene && surface.canAttach && !view.asText;
  const attached = surface.canAttach ? [...files] : [];
  if (drawn)
    attached.unshift({
      name: 'board.png',
      data: await boardPng(scene, t),
      description: boardAltText(scene, t),
    });

  const words = linkCommands(view.lines.filter(Boolean).join('\n'), surface.commandIds);
  const board = scene && !drawn ? `\n\`\`\`\n${boardText(scene, t)}\n\`\`\`` : '';
  const notice = files.length > 0 && !surface.canAttach ? `\n-# ${t('cannot-attach')}` : '';
  const room = MAX_CONTENT - board.length - notice.length;
  return {
    content: (words.length > room ? `${words.slice(0, room - 1)}…` : words) + board + notice,
    files: attached.map(({ name, data, description }) => ({ name, attachment: data, description })),
    components: rows,
    allowedMentions: { users: ping },
  };
}

export function silenceOf(view: MessageView): MessageFlags.SuppressNotifications[] {
  return view.silent ? [MessageFlags.SuppressNotifications] : [];
}

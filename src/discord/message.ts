import { MessageFlags } from 'discord.js';
import { cutShort } from '../language/cut-short.js';
import type { Translate } from '../language/translate.js';
import type { Display } from '../players/preferences.js';
import { boardText, sayPits, spokenBoard, type Scene } from '../render/index.js';
import { animatedBoard, stillBoard, type Animating, type File } from './board-file.js';
import type { Row } from './components.js';
import { isUploadRefused } from './errors.js';
import { spokenRows } from './spoken-labels.js';

export type { File };

/** A message, described but not yet drawn or sent. */
export interface MessageView {
  /** Its paragraphs; what is false or empty is left out. `</mraha move>` becomes a link to the command. */
  readonly lines: readonly (string | false | null | undefined)[];
  readonly scene?: Scene;
  /** How the scene is shown, by default as a picture. Where the bot may not attach files, text stands in. */
  readonly display?: Display;
  readonly files?: readonly File[];
  readonly rows?: readonly Row[];
  /** The only users whom the message notifies. */
  readonly ping?: readonly string[];
  readonly silent?: boolean;
  /** When the view is not in the language of whoever is being answered. */
  readonly t?: Translate;
}

/** A view that carries its own language, since there may be no interaction to take the language from. */
export type WordedView = MessageView & { readonly t: Translate };

/** What a view depends on where it is shown. */
export interface Surface extends Animating {
  readonly t: Translate;
  readonly canAttach: boolean;
  /** The ids of the registered commands, by name. */
  readonly commandIds: ReadonlyMap<string, string>;
}

/** The same payload serves a new message and an edit, which it replaces wholly. */
export interface Payload {
  readonly content: string;
  readonly files: readonly File[];
  readonly components: readonly Row[];
  readonly ping: readonly string[];
}

const MAX_CONTENT = 2000;

function linkCommands(text: string, commandIds: ReadonlyMap<string, string>): string {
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

function writtenBoard(scene: Scene, display: Display, t: Translate): string {
  return display === 'spoken' ? spokenBoard(scene, t) : `\`\`\`\n${boardText(scene, t)}\n\`\`\``;
}

/** The words give way to what follows them, which must be whole. */
function contentOf(words: string, ...after: (string | false | undefined)[]): string {
  const tail = after.map((text) => (text ? `\n${text}` : '')).join('');
  return cutShort(words, MAX_CONTENT - tail.length) + tail;
}

export async function payloadOf(view: MessageView, surface: Surface): Promise<Payload> {
  const { scene, display = 'picture', files = [], rows = [], ping = [], t = surface.t } = view;
  const { canAttach, commandIds } = surface;
  const wantsPicture = scene !== undefined && (display === 'picture' || display === 'animated');
  const draw = display === 'animated' ? animatedBoard : stillBoard;
  const picture = wantsPicture && canAttach ? [await draw(scene, t, surface)] : [];
  const say = scene && display === 'spoken' && ((text: string) => sayPits(text, scene.bottom, t));
  const words = linkCommands(view.lines.filter(Boolean).join('\n'), commandIds);
  return {
    content: contentOf(
      say ? say(words) : words,
      scene && picture.length === 0 && writtenBoard(scene, display, t),
      !canAttach &&
        (wantsPicture || files.length > 0) &&
        `-# ${t(files.length > 0 ? 'cannot-attach' : 'cannot-draw')}`,
    ),
    files: [...picture, ...(canAttach ? files : [])],
    components: say ? spokenRows(rows, say) : rows,
    ping,
  };
}

export function silenceOf(view: MessageView): MessageFlags | undefined {
  return view.silent ? MessageFlags.SuppressNotifications : undefined;
}

/** Draws a view and sends it. If Discord refuses its files, which no permission foretells, it goes again as text. */
export async function sendView<Sent>(
  view: MessageView,
  surface: Surface,
  send: (payload: Payload) => Promise<Sent>,
): Promise<Sent> {
  const payload = await payloadOf(view, surface);
  try {
    return await send(payload);
  } catch (error) {
    if (payload.files.length === 0 || !isUploadRefused(error)) throw error;
    return send(await payloadOf(view, { ...surface, canAttach: false }));
  }
}

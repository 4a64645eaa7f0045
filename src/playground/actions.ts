import { z } from 'zod';
import { translator, type Translate } from '../language/translate.js';
import { memberPickerOf, NotOffered, type Actor, type Answer } from '../stand-in/index.js';
import type { Action, ActionRequest, ActionResult, Upload } from './page/protocol.js';
import { findChannel, speak, type Room } from './room.js';
import { complete } from './typing/complete.js';
import { fileOption, problemWith, readLine, valuesOf } from './typing/read-line.js';
import type { Typist } from './typing/values.js';

/** The page may open before the bot has logged in. */
const BOT_START_MS = 15_000;

const id = z.string().max(100);
const text = z.string().max(6000);

export const actionRequest: z.ZodType<ActionRequest> = z.object({
  playerId: id,
  channelId: id,
  language: id,
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('speak') }),
    z.object({ kind: z.literal('suggest'), text }),
    z.object({ kind: z.literal('run'), text, file: z.object({ name: text, base64: z.string() }).optional() }),
    z.object({ kind: z.literal('click'), messageId: id, id }),
    z.object({ kind: z.literal('pick'), messageId: id, id, values: z.array(id).max(25) }),
    z.object({ kind: z.literal('submit'), values: z.record(id, text) }),
  ]),
});

interface Acting {
  readonly room: Room;
  readonly actor: Actor;
  readonly typist: Typist;
  readonly t: Translate;
}

function resultOf({ room, actor, t }: Acting, { kind, message, modal }: Answer): ActionResult {
  if (kind === 'none') return { problem: t('playground-no-answer') };
  if (!modal) return { shown: message && { id: message.id, revision: message.revision } };
  room.modals.set(actor.user, modal);
  return { modal: { title: modal.title, fields: modal.fields } };
}

async function suggest({ actor, typist, t }: Acting, text: string): Promise<ActionResult> {
  const line = readLine(text, actor.commands(), typist);
  const isRunnable = line !== undefined && problemWith(line, true, typist, t) === undefined;
  const acceptsFile = line !== undefined && fileOption(line.runnable) !== undefined;
  return { completion: { ...(await complete(text, line, actor, typist)), isRunnable, acceptsFile } };
}

async function run(acting: Acting, text: string, file?: Upload): Promise<ActionResult> {
  const { actor, typist, t } = acting;
  const line = readLine(text, actor.commands(), typist);
  if (!line) return { problem: t('playground-unknown-command') };
  const problem = problemWith(line, file !== undefined, typist, t);
  if (problem) return { problem };
  const slot = fileOption(line.runnable);
  const upload = slot &&
    file && { [slot.name]: { name: file.name, bytes: Buffer.from(file.base64, 'base64') } };
  return resultOf(acting, await actor.run(line.runnable.path, { ...valuesOf(line.pieces), ...upload }));
}

/**
 * Changing the players' locale is not enough, since a language chosen by command overrides it. So each player
 * runs `me language`, in a DM that the page does not show.
 */
async function chooseLanguage(acting: Acting): Promise<ActionResult> {
  const { discord, players } = acting.room;
  const command = acting.t('playground-choose-language', { language: acting.t.language });
  await Promise.all(
    players.map((player) => run({ ...acting, actor: discord.as(player, discord.botDm(player)) }, command)),
  );
  return {};
}

async function perform(acting: Acting, action: Action): Promise<ActionResult> {
  const { room, actor } = acting;
  if (action.kind === 'speak') return chooseLanguage(acting);
  if (action.kind === 'suggest') return suggest(acting, action.text);
  if (action.kind === 'run') return run(acting, action.text, action.file);
  if (action.kind === 'submit') {
    const modal = room.modals.get(actor.user);
    if (!modal) throw new NotOffered('no modal is open');
    return resultOf(acting, await actor.submit(modal, action.values));
  }
  const message = actor.channel.messages.get(action.messageId);
  if (!message) throw new NotOffered('the message is gone');
  if (action.kind === 'click') return resultOf(acting, await actor.click(message, action.id));
  const members = room.players.filter(({ id }) => action.values.includes(id));
  const isPicker = memberPickerOf(message)?.custom_id === action.id;
  return resultOf(
    acting,
    await (isPicker ? actor.pickMembers(message, members) : actor.pick(message, action.values, action.id)),
  );
}

/** Does in the stand-in what a player did on the page. */
export async function act(room: Room, request: ActionRequest): Promise<ActionResult> {
  const { playerId, channelId, language, action } = request;
  const t = translator(language);
  const isBotReady = await room.discord.ready(BOT_START_MS).then(
    () => true,
    () => false,
  );
  if (!isBotReady) return { problem: t('playground-no-bot') };
  try {
    const player = room.players.find(({ id }) => id === playerId);
    const channel = findChannel(room, channelId);
    if (!player || !channel) throw new NotOffered('no such player or channel');
    // On Discord a player would reopen an archived thread by writing in it.
    if (channel.archived && !channel.locked) room.discord.faults.setThread(channel, 'open');
    return await perform(
      { room, actor: room.discord.as(player, channel), typist: speak(room, t), t },
      action,
    );
  } catch (error) {
    if (error instanceof NotOffered) return { problem: t('playground-not-offered') };
    throw error;
  }
}

/** Does in a real channel all that the bot does unprompted. Each step needs one more permission, and so names it. */
import {
  ChannelType,
  DiscordAPIError,
  RateLimitError,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIChannel,
  type APIMessage,
  type PermissionsString,
  type REST,
} from 'discord.js';
import { stillBoard } from '../../discord/board-file.js';
import { isForbidden } from '../../discord/errors.js';
import { WITH_THREADS } from '../../discord/inbound/place.js';
import { permissionName } from '../../discord/invite.js';
import { editIn, postIn, type Outgoing } from '../../discord/requests.js';
import { FALLBACK_LANGUAGE, translator } from '../../language/translate.js';
import { startPosition, type Side } from '../../rules/index.js';
import { messageOf } from '../failure.js';
import { report } from './report.js';

const TEXT = { content: 'mraha doctor: a test, which deletes itself.' };
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

function explain(error: unknown, permission: PermissionsString): string {
  if (isForbidden(error)) {
    const orAbsent = permission === 'ViewChannel' ? ', or is not a member of that server' : '';
    return `the bot lacks the permission ${permissionName(permission)} there${orAbsent}`;
  }
  if (error instanceof RateLimitError) return 'too many requests; try again later';
  if (!(error instanceof DiscordAPIError)) return messageOf(error);
  if (error.code === Code.UnknownChannel)
    return "there is no such channel; use Copy Link in the channel's menu";
  return `Discord refused it: ${error.message} (code ${error.code})`;
}

/** Reports a step with its time. Returns Discord's answer, or nothing if the step failed. */
async function step<Answer>(
  name: string,
  permission: PermissionsString,
  send: () => Promise<unknown>,
): Promise<Answer | undefined> {
  const started = performance.now();
  const time = (): string => `${Math.round(performance.now() - started)} ms`;
  try {
    const answer = (await send()) as Answer;
    report('ok', name, time());
    return answer;
  } catch (error) {
    report('FAIL', name, `${time()}; ${explain(error, permission)}`);
    return undefined;
  }
}

async function boardMessage(bottom: Side): Promise<Outgoing> {
  const board = await stillBoard({ position: startPosition(), bottom }, translator(FALLBACK_LANGUAGE));
  return { ...TEXT, files: [board] };
}

/** The bot may archive a thread of its own, but deleting one takes a permission that it does not ask for. */
async function closeThread(rest: REST, id: string): Promise<void> {
  try {
    await rest.delete(Routes.channel(id));
  } catch (error) {
    if (!isForbidden(error)) throw error;
    await rest.patch(Routes.channel(id), { body: { archived: true } });
    report('ok', 'thread', 'empty and archived; only someone with Manage Threads can delete it');
  }
}

export async function tryChannel(rest: REST, channelId: string): Promise<void> {
  const [first, second] = [await boardMessage('south'), await boardMessage('north')];
  const channel = await step<APIChannel>('see the channel', 'ViewChannel', () =>
    rest.get(Routes.channel(channelId)),
  );
  if (!channel) return;

  const posted: APIMessage[] = [];
  async function post(id: string, outgoing: Outgoing): Promise<APIMessage> {
    const message = await postIn(rest, id, outgoing);
    posted.push(message);
    return message;
  }

  const toSend = THREADS.includes(channel.type) ? 'SendMessagesInThreads' : 'SendMessages';
  const text = await step<APIMessage>('post a message', toSend, () => post(channelId, TEXT));
  if (!text) return;
  const board = await step<APIMessage>('post a board', 'AttachFiles', () => post(channelId, first));
  if (board) await step('edit the board', 'AttachFiles', () => editIn(rest, channelId, board.id, second));

  let thread: APIChannel | undefined;
  if (WITH_THREADS.includes(channel.type)) {
    const body = { name: 'mraha doctor' };
    thread = await step('open a thread', 'CreatePublicThreads', () =>
      rest.post(Routes.threads(channelId, text.id), { body }),
    );
  } else report('ok', 'open a thread', 'not tried, since this kind of channel has none');
  const threadId = thread?.id;
  if (threadId)
    await step('post in the thread', 'SendMessagesInThreads', () => post(threadId, board ? first : TEXT));

  await step('clean up', 'ViewChannel', async () => {
    for (const { channel_id, id } of posted.reverse())
      await rest.delete(Routes.channelMessage(channel_id, id));
    if (threadId) await closeThread(rest, threadId);
  });
}

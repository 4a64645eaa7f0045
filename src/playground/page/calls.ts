import { allChannels, byAge, messagesIn } from './chat.js';
import type { MessageView } from './protocol.js';
import { openChannelId, playerById, viewer } from './state.js';

/** A player whom a channel's latest ping names, and whose screen has not shown it since. */
export interface Call {
  readonly playerId: string;
  readonly message: MessageView;
}

function latestPing(channelId: string): MessageView | undefined {
  return messagesIn(channelId).findLast(({ pinged, privateTo }) => pinged.length > 0 && !privateTo);
}

const seenKey = (playerId: string, { channelId }: MessageView): string => `seen ${playerId} ${channelId}`;

/** Newest first. Whatever is on screen counts as seen from here on. */
export function unansweredCalls(): Call[] {
  const here = latestPing(openChannelId());
  if (here) localStorage.setItem(seenKey(viewer().id, here), here.id);
  return allChannels()
    .flatMap(({ id }) => latestPing(id) ?? [])
    .sort((one, other) => byAge(other, one))
    .flatMap((message) => message.pinged.map((playerId) => ({ playerId, message })))
    .filter(
      ({ playerId, message }) =>
        playerById(playerId) && localStorage.getItem(seenKey(playerId, message)) !== message.id,
    );
}

/**
 * The call to point out: one in this channel, or else the newest. Those made before the viewer last acted,
 * or was last called to move here, would only take room from their board.
 */
export function mostPressing(calls: readonly Call[], actedAt: number): Call | undefined {
  const here = latestPing(openChannelId());
  const isOwnTurn = here?.pinged.length === 1 && here.pinged[0] === viewer().id;
  const since = Math.max(actedAt, isOwnTurn ? here.createdAt : 0);
  const recent = calls.filter(({ message }) => message.createdAt >= since);
  return recent.find(({ message }) => message === here) ?? recent[0];
}

import { allChannels, byAge, messagesIn } from './chat.js';
import type { MessageView } from './protocol.js';
import { openChannelId, playerById, viewer } from './state.js';

/** A channel's latest ping, until it has been seen on the screen of a player that it names. */
export interface Call {
  /** The first that it names. */
  readonly playerId: string;
  readonly message: MessageView;
}

function latestPing(channelId: string): MessageView | undefined {
  return messagesIn(channelId).findLast(({ pinged, privateTo }) => pinged.length > 0 && !privateTo);
}

const seenKey = ({ channelId }: MessageView): string => `seen ${channelId}`;

/** Newest first. Whatever is on screen counts as seen from here on. */
export function unansweredCalls(): Call[] {
  const here = latestPing(openChannelId());
  if (here?.pinged.includes(viewer().id)) localStorage.setItem(seenKey(here), here.id);
  return allChannels()
    .flatMap(({ id }) => latestPing(id) ?? [])
    .filter((message) => localStorage.getItem(seenKey(message)) !== message.id)
    .sort((one, other) => byAge(other, one))
    .flatMap((message) => {
      const playerId = message.pinged.find((id) => playerById(id));
      return playerId ? [{ playerId, message }] : [];
    });
}

/**
 * The call to point out: one in this channel, or else the newest. Those made before the viewer last acted,
 * or was last called here, would only take room from their board.
 */
export function mostPressing(calls: readonly Call[], actedAt: number): Call | undefined {
  const here = latestPing(openChannelId());
  const since = Math.max(actedAt, here?.pinged.includes(viewer().id) ? here.createdAt : 0);
  const recent = calls.filter(({ message }) => message.createdAt >= since);
  return recent.find(({ message }) => message === here) ?? recent[0];
}

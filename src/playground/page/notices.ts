/** The notices above the line: a problem, and the player whom the bot is calling. */
import { allChannels, byAge, channelName, messagesIn } from './chat.js';
import { byId, element } from './dom.js';
import type { MessageView } from './protocol.js';
import { openChannelId, playerById, viewer, word } from './state.js';

/** A channel's latest ping, until it has been seen on the screen of a player that it names. */
export interface Call {
  /** The first player whom the ping names. */
  readonly playerId: string;
  readonly message: MessageView;
}

function latestPing(channelId: string): MessageView | undefined {
  return messagesIn(channelId).findLast(({ pinged, privateTo }) => pinged.length > 0 && !privateTo);
}

const seenKey = ({ channelId }: MessageView): string => `seen ${channelId}`;

/** Newest first. Also marks the open channel's call as seen, if it is for the viewer. */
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
 * The call to point out: this channel's, or else the newest. Calls made before the viewer last acted, or was
 * last called here, are left out, since the notice takes room from the viewer's board.
 */
export function mostPressing(calls: readonly Call[], actedAt: number): Call | undefined {
  const here = latestPing(openChannelId());
  const since = Math.max(actedAt, here?.pinged.includes(viewer().id) ? here.createdAt : 0);
  const recent = calls.filter(({ message }) => message.createdAt >= since);
  return recent.find(({ message }) => message === here) ?? recent[0];
}

const problem = byId('problem');
const hint = byId('hint');

export function showProblem(text: string | undefined): void {
  problem.textContent = text ?? '';
}

/** A newcomer does not know that they play every side, so say who is wanted, and where. */
export function showCall(call: Call | undefined, answer: (call: Call) => void): void {
  const called = call && playerById(call.playerId);
  if (!called) return hint.replaceChildren();
  const { channelId } = call.message;
  const where = channelId !== openChannelId() && element('small', {}, channelName(channelId));
  const label = called === viewer() ? word('open') : word('switch-to', called.name);
  const text = element('span', {}, word('called', called.name), where);
  // An unchanged notice is left alone, or a tap that had begun on its button would be lost.
  if (hint.textContent !== text.textContent + label) {
    hint.replaceChildren(text, element('button', { type: 'button', className: 'button primary' }, label));
  }
  hint.querySelector('button')!.onclick = () => answer(call);
}

import type { Call } from './calls.js';
import { channelName } from './chat.js';
import { byId, element } from './dom.js';
import { openChannelId, playerById, viewer, words } from './state.js';

const problem = byId('problem', HTMLElement);
const hint = byId('hint', HTMLElement);

export function showProblem(text: string | undefined): void {
  problem.textContent = text ?? '';
}

/** A newcomer does not know that they play every side, so say who is wanted, and where. */
export function showCall(call: Call | undefined, answer: (call: Call) => void): void {
  const called = call && playerById(call.playerId);
  if (!called) return hint.replaceChildren();
  const { channelId } = call.message;
  const where = channelId !== openChannelId() && element('small', {}, channelName(channelId));
  const label = called === viewer() ? words().open : called.switchTo;
  const text = element('span', {}, called.called, where);
  // An unchanged notice is left alone, or a tap that had begun on its button would be lost.
  if (hint.textContent !== text.textContent + label) {
    hint.replaceChildren(text, element('button', { type: 'button', className: 'button primary' }, label));
  }
  hint.querySelector('button')!.onclick = () => answer(call);
}

import { byId, element } from './dom.js';
import type { MessageView } from './protocol.js';
import { onSwitch, playerById, switchTo, viewer } from './state.js';

const problem = byId('problem', HTMLElement);
const hint = byId('hint', HTMLElement);

/** The newest message that pinged anyone. */
let call: MessageView | undefined;
let isAnswered = false;

export function showProblem(text: string | undefined): void {
  problem.textContent = text ?? '';
}

function drawHint(): void {
  isAnswered ||= call?.pinged.every((id) => id === viewer().id) ?? false;
  const called = isAnswered
    ? undefined
    : call?.pinged
        .filter((id) => id !== viewer().id)
        .map(playerById)
        .find(Boolean);
  if (!called) return hint.replaceChildren();
  const onclick = (): void => {
    switchTo({ playerId: called.id });
    document.getElementById(`message-${call?.id}`)?.focus();
  };
  const button = element('button', { type: 'button', className: 'button primary', onclick }, called.switchTo);
  hint.replaceChildren(element('span', {}, called.called), button);
}

/** A newcomer does not know that they play both sides, so say when the other one is wanted. */
export function noticePing(message: MessageView): void {
  if (message.pinged.length === 0 || message.privateTo || message.createdAt < (call?.createdAt ?? 0)) return;
  if (message.id === call?.id) return;
  call = message;
  isAnswered = false;
  drawHint();
}

onSwitch(() => {
  showProblem(undefined);
  drawHint();
});

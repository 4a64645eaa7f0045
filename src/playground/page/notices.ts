import { byId, element } from './dom.js';
import type { MessageView } from './protocol.js';
import { onSwitch, playerById, switchTo, viewer } from './state.js';

const problem = byId('problem', HTMLElement);
const hint = byId('hint', HTMLElement);

/** The newest message that pinged anyone, and those of them whose screen has not been shown since. */
let call: { readonly messageId: string; readonly waiting: Set<string> } | undefined;

export function showProblem(text: string | undefined): void {
  problem.textContent = text ?? '';
}

function drawHint(): void {
  call?.waiting.delete(viewer().id);
  const called = [...(call?.waiting ?? [])].map(playerById).find(Boolean);
  if (!called) return hint.replaceChildren();
  const onclick = (): void => {
    switchTo({ playerId: called.id });
    document.getElementById(`message-${call?.messageId}`)?.focus();
  };
  const button = element('button', { type: 'button', className: 'button primary', onclick }, called.switchTo);
  hint.replaceChildren(element('span', {}, called.called), button);
}

/** A newcomer does not know that they play both sides, so say when the other one is wanted. */
export function noticePing({ id, pinged, privateTo }: MessageView): void {
  const isNew = BigInt(id) > BigInt(call?.messageId ?? 0);
  if (!isNew || pinged.length === 0 || privateTo) return;
  call = { messageId: id, waiting: new Set(pinged) };
  drawHint();
}

onSwitch(() => {
  showProblem(undefined);
  drawHint();
});

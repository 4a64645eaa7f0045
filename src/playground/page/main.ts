import { allChannels, followChat, messageById } from './chat.js';
import { createComposer } from './composer.js';
import { openModal } from './controls.js';
import { drawHeader } from './header.js';
import { createLog } from './log.js';
import { refreshTimestamps } from './markdown.js';
import { mostPressing, showCall, showProblem, unansweredCalls } from './notices.js';
import type { Action, ActionResult } from './protocol.js';
import { onSwitch, request, switchTo, word } from './state.js';

/** When the viewer last did something on this screen. */
let actedAt = 0;

async function perform(action: Action): Promise<ActionResult> {
  actedAt = Date.now();
  const isTyping = document.activeElement?.closest('#composer') != null;
  showProblem(undefined);
  const result = await request(action);
  showProblem(result.problem);
  if (result.modal) openModal(result.modal, perform);
  // Whoever plays by button finds the next buttons one Tab away.
  if (result.shown && !isTyping) log.focus(result.shown);
  return result;
}

function goTo(channelId: string, messageId = '', playerId?: string): void {
  if (!allChannels().some(({ id }) => id === channelId)) return showProblem(word('not-offered'));
  switchTo({ channelId, playerId });
  const message = messageById(messageId);
  if (message) log.focus(message);
}

function drawSurroundings(): void {
  const calls = unansweredCalls();
  drawHeader(calls);
  showCall(mostPressing(calls, actedAt), ({ message, playerId }) =>
    goTo(message.channelId, message.id, playerId),
  );
}

const log = createLog(perform);
const write = createComposer(perform);
setInterval(refreshTimestamps, 1000);
// A call that another tab has shown to its player is answered.
addEventListener('storage', drawSurroundings);

onSwitch(() => {
  actedAt = 0;
  showProblem(undefined);
  drawSurroundings();
  log.redraw();
});

followChat(
  (update) => {
    if (update.kind === 'history') showProblem(undefined);
    drawSurroundings();
    log.apply(update);
  },
  () => showProblem(word('offline')),
);

document.addEventListener('click', ({ target }) => {
  const { command, channel, message } =
    (target instanceof Element && target.closest('button')?.dataset) || {};
  if (command) write(command);
  if (channel) goTo(channel, message);
});

// As in Discord, a slash starts a command wherever the keyboard is.
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || document.activeElement?.closest('input, dialog')) return;
  event.preventDefault();
  write('/');
});

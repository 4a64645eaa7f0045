import { createComposer } from './composer.js';
import { createLog } from './log.js';
import { openModal } from './modal.js';
import { noticePing, showProblem } from './notices.js';
import type { Action, ActionResult, Update } from './protocol.js';
import { request, words } from './state.js';
import { startSurround } from './surround.js';
import { refreshTimestamps } from './timestamps.js';

async function perform(action: Action): Promise<ActionResult> {
  const isTyping = document.activeElement?.closest('#composer') != null;
  showProblem(undefined);
  const result = await request(action);
  showProblem(result.problem);
  if (result.modal) openModal(result.modal, perform);
  // Whoever plays by button finds the next buttons one Tab away.
  if (result.shown && !isTyping) log.focus(result.shown);
  return result;
}

const log = createLog(perform);
const write = createComposer(perform);
startSurround();
setInterval(refreshTimestamps, 1000);

const feed = new EventSource('/feed');
feed.onopen = () => showProblem(undefined);
feed.onerror = () => showProblem(words().offline);
feed.onmessage = ({ data }: MessageEvent<string>) => {
  const update = JSON.parse(data) as Update;
  log.apply(update);
  if (update.kind === 'history') update.messages.forEach(noticePing);
  if (update.kind === 'message') noticePing(update.message);
};

document.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.command) write(target.dataset.command);
});

// As in Discord, a slash starts a command wherever the keyboard is.
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || document.activeElement?.closest('input, dialog')) return;
  event.preventDefault();
  write('/');
});

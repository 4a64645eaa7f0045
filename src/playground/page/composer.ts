import { byId } from './dom.js';
import { showProblem } from './notices.js';
import type { Action, ActionResult, Upload } from './protocol.js';
import { onSwitch, request, setup, word } from './state.js';
import { createSuggestionList } from './suggestions.js';

const fileInput = byId<HTMLInputElement>('file');
const attachButton = byId<HTMLButtonElement>('attach');

/** The button shows only while the command being typed takes a file. Hiding it drops the file. */
function offerFile(isOffered: boolean): void {
  attachButton.hidden = !isOffered;
  if (!isOffered) fileInput.value = '';
  attachButton.textContent = fileInput.files?.[0]?.name ?? word('attach');
}

async function chosenFile(): Promise<Upload | undefined> {
  const file = fileInput.files?.[0];
  if (!file) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

attachButton.onclick = () => fileInput.click();
fileInput.onchange = () => {
  if ((fileInput.files?.[0]?.size ?? 0) > setup.maxFileBytes) {
    fileInput.value = '';
    showProblem(word('too-large'));
  }
  offerFile(true);
};

/** The line where commands are typed. Returns a function that writes on the line. */
export function createComposer(perform: (action: Action) => Promise<ActionResult>): (text: string) => void {
  const form = byId<HTMLFormElement>('composer');
  const input = byId<HTMLInputElement>('line');
  const list = createSuggestionList(input, ({ text }) => write(text));
  /** The line that the list was made for. It may lag behind a fast typist. */
  let suggestedFor: string | undefined;

  async function suggest(): Promise<void> {
    const text = input.value;
    const { completion } = text ? await request({ kind: 'suggest', text }) : {};
    if (text !== input.value || input.readOnly) return;
    suggestedFor = text;
    offerFile(completion?.acceptsFile ?? false);
    if (completion && document.activeElement === input) list.show(completion);
    else list.hide();
  }

  function write(text: string): void {
    input.value = text;
    input.focus();
    void suggest();
  }

  async function send(): Promise<void> {
    if (!input.value.trim() || input.readOnly) return;
    list.hide();
    input.readOnly = true;
    try {
      const { problem } = await perform({ kind: 'run', text: input.value, file: await chosenFile() });
      // A refused line stays, to be mended.
      if (problem) return;
      input.value = '';
      offerFile(false);
    } finally {
      input.readOnly = false;
    }
  }

  function label(): void {
    Object.assign(input, { placeholder: word('placeholder'), ariaLabel: word('command') });
    byId('suggestions').ariaLabel = word('suggestions');
    byId('send').ariaLabel = word('send');
  }

  label();
  onSwitch(label);
  input.onkeydown = (event) => {
    const suggestion = suggestedFor === input.value ? list.highlighted() : undefined;
    const takes = event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey);
    if (event.key === 'Escape') list.hide();
    else if (event.key === 'ArrowDown' && list.isOpen()) list.step(1);
    else if (event.key === 'ArrowUp' && list.isOpen()) list.step(-1);
    else if (takes && suggestion && !event.isComposing) write(suggestion.text);
    else return;
    event.preventDefault();
  };
  input.oninput = () => {
    showProblem(undefined);
    void suggest();
  };
  input.onblur = () => list.hide();
  form.onsubmit = (event) => {
    event.preventDefault();
    void send();
  };
  return write;
}

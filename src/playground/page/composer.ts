import { byId } from './dom.js';
import { createFilePicker } from './file-picker.js';
import { showProblem } from './notices.js';
import type { Action, ActionResult } from './protocol.js';
import { onSwitch, request, words } from './state.js';
import { createSuggestionList } from './suggestions.js';

/** The line where commands are typed. Gives a function that writes on it. */
export function createComposer(perform: (action: Action) => Promise<ActionResult>): (text: string) => void {
  const form = byId('composer', HTMLFormElement);
  const input = byId('line', HTMLInputElement);
  const files = createFilePicker();
  const list = createSuggestionList(input, ({ text }) => write(text));
  /** The line that the list was made for. It may lag behind a fast typist. */
  let suggestedFor: string | undefined;

  async function suggest(): Promise<void> {
    const text = input.value;
    const { completion } = text ? await request({ kind: 'suggest', text }) : {};
    if (text !== input.value || input.readOnly) return;
    suggestedFor = text;
    files.offer(completion?.acceptsFile ?? false);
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
      const { problem } = await perform({ kind: 'run', text: input.value, file: await files.upload() });
      // A refused line stays, to be mended.
      if (problem) return;
      input.value = '';
      files.offer(false);
    } finally {
      input.readOnly = false;
    }
  }

  function label(): void {
    Object.assign(input, { placeholder: words().placeholder, ariaLabel: words().command });
    byId('suggestions', HTMLElement).ariaLabel = words().suggestions;
    byId('send', HTMLElement).ariaLabel = words().send;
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

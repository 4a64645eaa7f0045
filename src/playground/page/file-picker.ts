import { byId } from './dom.js';
import { showProblem } from './notices.js';
import type { Upload } from './protocol.js';
import { setup, words } from './state.js';

export interface FilePicker {
  /** Shown only while the command being typed takes a file. Hiding it drops the file. */
  offer(isOffered: boolean): void;
  upload(): Promise<Upload | undefined>;
}

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(`cannot read ${file.name}`));
    reader.readAsDataURL(file);
  });
}

export function createFilePicker(): FilePicker {
  const input = byId('file', HTMLInputElement);
  const button = byId('attach', HTMLButtonElement);
  const chosen = (): File | undefined => input.files?.[0];
  const label = (): void => void (button.textContent = chosen()?.name ?? words().attach);

  button.onclick = () => input.click();
  input.onchange = () => {
    if ((chosen()?.size ?? 0) > setup.maxFileBytes) {
      input.value = '';
      showProblem(words().tooLarge);
    }
    label();
  };
  return {
    offer(isOffered) {
      button.hidden = !isOffered;
      if (!isOffered) input.value = '';
      label();
    },
    async upload() {
      const file = chosen();
      return file && { name: file.name, base64: await toBase64(file) };
    },
  };
}

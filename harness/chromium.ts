import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** How to launch the Chromium on PATH. There is no `executablePath` if none was found. */
export const CHROMIUM = {
  executablePath: (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path)),
  args: ['--disable-gpu', '--disable-quic'],
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

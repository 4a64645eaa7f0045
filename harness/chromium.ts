import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browsers to look for, the lightest first. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const FOLDERS = (process.env.PATH ?? '').split(delimiter);

/** A whole browser loads pages of its own for each window, and keeps a spare process. This list replaces Playwright's. */
const UNWANTED = [
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'InitialWebUI',
    'WebUIReloadButton',
    'PreloadTopChromeWebUI',
  ],
  ...['SpareRendererForSitePerProcess', 'RenderDocument', 'PaintHolding'],
  ...[
    'HttpsUpgrades',
    'MediaRouter',
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'PreconnectToSearch',
    'AimEnabled',
  ],
];

/** How to launch the Chromium on PATH. There is no `executablePath` if none was found. */
export const CHROMIUM = {
  executablePath: NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  ),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-software-rasterizer',
    `--disable-features=${UNWANTED.join()}`,
  ],
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

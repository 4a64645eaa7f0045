import { readFile } from 'node:fs/promises';
import { packageFile } from '../package-files.js';

export interface Content {
  readonly contentType: string;
  readonly bytes: Buffer | string;
}

const ASSETS: Partial<Record<string, [file: string, contentType: string]>> = {
  '/': ['index.html', 'text/html; charset=utf-8'],
  '/layout.css': ['layout.css', 'text/css; charset=utf-8'],
  '/messages.css': ['messages.css', 'text/css; charset=utf-8'],
  '/controls.css': ['controls.css', 'text/css; charset=utf-8'],
  '/icon.svg': ['icon.svg', 'image/svg+xml'],
};

/** The page's own files. The script pattern admits no dot or slash, so a path cannot leave its folder. */
export async function staticFile(path: string): Promise<Content | undefined> {
  const asset = ASSETS[path];
  if (asset)
    return { contentType: asset[1], bytes: await readFile(packageFile('assets', 'playground', asset[0])) };
  const script = /^\/page\/([a-z-]+\.js)$/.exec(path)?.[1];
  if (!script) return undefined;
  const bytes = await readFile(packageFile('dist', 'src', 'playground', 'page', script)).catch(
    () => undefined,
  );
  return bytes && { contentType: 'text/javascript; charset=utf-8', bytes };
}

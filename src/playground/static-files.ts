import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { packageFile } from '../package-files.js';

export interface Content {
  readonly contentType: string;
  readonly bytes: Buffer | string;
}

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** No pattern admits a slash or a second dot, so a path cannot leave its folder. */
function locate(path: string): string | undefined {
  if (path === '/') return packageFile('assets', 'playground', 'index.html');
  if (/^\/[a-z]+\.(css|svg)$/.test(path)) return packageFile('assets', 'playground', path);
  if (/^\/page\/[a-z-]+\.js$/.test(path)) return packageFile('dist', 'src', 'playground', path);
  const weight = /^\/inter-([46]00)\.woff2$/.exec(path)?.[1];
  return (
    weight &&
    createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`)
  );
}

/** The page's own files. */
export async function staticFile(path: string): Promise<Content | undefined> {
  const file = locate(path) ?? '';
  const contentType = CONTENT_TYPES[extname(file)];
  if (!contentType) return undefined;
  const bytes = await readFile(file).catch(() => undefined);
  return bytes && { contentType, bytes };
}

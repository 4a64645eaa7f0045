import { readFileSync } from 'node:fs';
import { on } from '../../src/discord/command.js';
import { inPrivate } from '../../src/discord/reply.js';
import { memo } from '../../src/memo.js';
import { packageFile } from '../../src/package-files.js';
import { pageRows } from '../shared/pages.js';
import { guideControl, homeButton } from './controls.js';

/** The French guides of docs/, read in Discord, since a copy of the bot has no web site to link to. */

/** A page of this length fits a phone's screen. */
const PAGE_LENGTH = 650;

/** Whole sections, as many as fit. Links to other files of the manual become their text. */
const pagesOf = memo((guide: string): string[] => {
  const text = readFileSync(packageFile('docs', `guide-${guide}.md`), 'utf8')
    .replace(/!\[.*?\]\(.*?\)/g, '')
    .replace(/\[(.*?)\]\((?!http).*?\)/g, '$1')
    .replace(/(\r?\n)+/g, '\n');
  const pages: string[] = [];
  for (const section of text.split(/^(?=#)/m).map((each) => each.replace(/^#+/, '###'))) {
    const last = pages.at(-1);
    if (last && last.length + section.length <= PAGE_LENGTH) pages[pages.length - 1] = last + section;
    else pages.push(section);
  }
  return pages;
});

export const showGuide = on(guideControl, ({ t }, { guide, page }) => {
  const pages = pagesOf(guide);
  return inPrivate({
    lines: [pages[page] ?? pages[0]],
    rows: pageRows(
      (to) => guideControl({ guide, page: to }),
      { page, hasMore: page + 1 < pages.length },
      t,
      homeButton(t),
    ),
  });
});

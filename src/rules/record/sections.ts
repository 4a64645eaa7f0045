/** The first pass over a file: it lifts out tags and comments together, since either may hold the other. */
import { accept, refuse, type Result } from '../result.js';
import { MAX_RECORD_GAMES, type RecordRefusal, type Tags } from './model.js';

/** A block of tags, and the text down to the next block. */
export interface Section {
  /** Each tag as it was written, for `readTags`. */
  readonly tags: string[];
  /** In this text, `{3}` stands for the file's comment of that index. */
  text: string;
}

export const COMMENT = /\{(\d+)\}/g;

const MAX_TAGS_AND_COMMENTS = 50_000;

const TAG_START = String.raw`\[\s{0,9}([a-z]\w{0,39})\s{0,9}["“”«']`;
const TAG_END = String.raw`((?:[^\n\\]|\\.){0,1000}?)["“”»']\s{0,9}\]`;
const TAG = new RegExp(TAG_START + TAG_END, 'i');

// A tag that is never closed takes the rest of its line with it, so that no text is searched twice.
const LANDMARK = `\\{|${TAG_START}(?:${TAG_END}|[^\\n]*)`;

/** A tag's name is read in any case, and given back as we write it. */
function usualSpelling(name: string): string {
  return name.toLowerCase().replace(/^.|(?<=^time)c(?=ontrol$)/g, (letter) => letter.toUpperCase());
}

export function readTags(written: readonly string[]): Tags {
  const tags = written.map((tag) => {
    const [, name = '', value = ''] = TAG.exec(tag) ?? [];
    const text = value.replace(/\\(.)/g, '$1').replace(/\p{Zs}/gu, ' ');
    return [usualSpelling(name), text.trim()] as const;
  });
  return Object.fromEntries(tags);
}

const [LINE_FEED, RETURN] = [10, 13];

/** Makes every line end with `\n`. On a million lines, `replace` takes ten times as long. */
function withNewlines(text: string): string {
  if (!text.includes('\r')) return text;
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== RETURN) bytes[length++] = bytes[at]!;
    else if (bytes[at + 1] !== LINE_FEED) bytes[length++] = LINE_FEED;
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** Splits a file at each block of tags. The first section is the text above the first tag. */
export function splitSections(
  file: string,
): Result<{ sections: Section[]; comments: string[] }, RecordRefusal> {
  const text = withNewlines(file);
  const landmark = new RegExp(LANDMARK, 'gi');
  const lastClose = text.lastIndexOf('}');
  const comments: string[] = [];
  let section: Section = { tags: [], text: '' };
  const sections = [section];
  let read = 0;

  for (let count = 0, found; (found = landmark.exec(text)); count++) {
    if (count === MAX_TAGS_AND_COMMENTS) return refuse({ reason: 'record-cluttered' });
    if (sections.length > MAX_RECORD_GAMES + 1)
      return refuse({ reason: 'record-too-many-games', most: MAX_RECORD_GAMES });
    const before = text.slice(read, found.index);
    if (found[2] !== undefined) {
      section.text += before.trim() && before;
      if (section.text || section.tags.length === 0) sections.push((section = { tags: [], text: '' }));
      section.tags.push(found[0]);
      read = landmark.lastIndex;
    } else if (found[0] === '{' && found.index < lastClose) {
      const close = text.indexOf('}', found.index);
      // A comment must not part a turn's number from its dot.
      const dot = text[close + 1] === '.' && /\d/.test(before.slice(-1)) ? '.' : '';
      section.text += `${before}${dot} {${comments.length}} `;
      comments.push(text.slice(found.index + 1, close));
      read = landmark.lastIndex = close + 1 + dot.length;
    }
  }
  section.text += text.slice(read);
  return accept({ sections, comments });
}

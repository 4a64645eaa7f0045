/** Finds the games of a file without reading their turns, so that thousands can be listed at once. */
import { accept, refuse, type Result } from '../result.js';
import { MAX_RECORD_BYTES, MAX_RECORD_GAMES, MAX_TAGS, type RecordRefusal, type Tags } from './model.js';
import { lineWithResult, type RecordText } from './notes.js';
import { COMMENT, readTags, splitSections, type Section } from './sections.js';
import { endOfTurns, startOfTurns, STARTS_AT_ONE, type Allowance } from './titles.js';

/** One game of a file, for `tagsOf`, `titleOf` and `readListedRecord`. */
export interface ListedRecord extends RecordText {
  readonly comments: readonly string[];
}

interface Draft {
  writtenTags: string[];
  heading: string;
  turns: string;
  closing: string;
  isEnded: boolean;
}

const MAX_TITLE_CHARACTERS = 100_000;

export function tagsOf({ writtenTags }: Pick<ListedRecord, 'writtenTags'>): Tags {
  return readTags(writtenTags.slice(0, MAX_TAGS));
}

/** The last line above the turns, if there is one. */
export function titleOf({ heading }: ListedRecord): string {
  return heading.slice(-200).replace(COMMENT, '').trim().split('\n').at(-1)!.trim();
}

/** Whether the text holds only spaces, invisible marks and comments. */
function isBlank(text: string): boolean {
  return !/[^\s{}\d\p{Default_Ignorable_Code_Point}]/u.test(text) && !/(?<![{\d])\d/.test(text);
}

/** The games under one block of tags. A block with no turns gives one draft, whose text is the heading of a later game. */
function draftsOf({ tags, text }: Section, allowance: Allowance): Draft[] {
  const drafts: Draft[] = [];
  for (let at = 0; drafts.length <= MAX_RECORD_GAMES;) {
    const start = startOfTurns(text, at, allowance);
    if (start === undefined) {
      if (drafts.length > 0) drafts.at(-1)!.closing = text.slice(at);
      break;
    }
    const end = endOfTurns(text, start, allowance);
    const [heading, turns] = [text.slice(at, start), text.slice(start, end)];
    drafts.push({
      writtenTags: at === 0 ? tags : [],
      heading,
      turns,
      closing: '',
      isEnded: end !== undefined,
    });
    at = end ?? text.length;
  }
  return drafts.length > 0
    ? drafts
    : [{ writtenTags: tags, heading: text, turns: '', closing: '', isEnded: false }];
}

/** Whether `next` is a new game. New tags alone do not say so, since a game's tags may stand among or below its turns. */
function beginsGame(next: Draft, last: Draft, isOnlyGame: boolean): boolean {
  if (!last.turns) return false;
  if (!next.turns && isOnlyGame && isBlank(next.heading)) return false;
  if (last.isEnded || STARTS_AT_ONE.test(next.turns.slice(0, 40))) return true;
  const [first] = Object.keys(readTags(last.writtenTags.slice(0, 1)));
  return first !== undefined && first in tagsOf(next);
}

/** Appends `next` to the game before it. */
function extend(last: Draft, next: Draft): void {
  last.writtenTags.push(...next.writtenTags.slice(0, MAX_TAGS));
  if (last.turns) last.turns += `\n${next.heading}${next.turns}`;
  else Object.assign(last, { heading: `${last.heading}\n${next.heading}`, turns: next.turns });
  last.closing = next.closing;
  last.isEnded = next.isEnded;
}

/** A result in the words between two games belongs to the first game, unless the file gives results above its games. */
function moveResultsUp(games: readonly Draft[]): void {
  if (lineWithResult(games[0]!.heading)) return;
  for (const [index, next] of games.slice(1).entries()) {
    const last = games[index]!;
    const found = next.writtenTags.length === 0 && lineWithResult(next.heading);
    if (!found || lineWithResult(last.turns.slice(-20))) continue;
    [last.closing, next.heading] = [next.heading.slice(0, found.end), next.heading.slice(found.end)];
  }
}

export function listRecords(text: string): Result<ListedRecord[], RecordRefusal> {
  if (text.length > MAX_RECORD_BYTES) return refuse({ reason: 'record-too-large' });
  const split = splitSections(text);
  if (!split.ok) return split;
  const sections = split.value.sections.map(({ tags, text }) => ({
    tags,
    text: text.replaceAll('```', '\n'),
  }));
  // What stands above the tags is a title whatever it looks like, unless the tags came last.
  const isTitle = sections.slice(1).some((section) => !isBlank(section.text));
  const allowance = { characters: MAX_TITLE_CHARACTERS };

  const games: Draft[] = [
    { writtenTags: [], heading: isTitle ? sections[0]!.text : '', turns: '', closing: '', isEnded: false },
  ];
  for (const section of sections.slice(isTitle ? 1 : 0)) {
    for (const [index, draft] of draftsOf(section, allowance).entries()) {
      if (index > 0 || beginsGame(draft, games.at(-1)!, games.length === 1)) games.push(draft);
      else extend(games.at(-1)!, draft);
    }
    if (games.length > MAX_RECORD_GAMES)
      return refuse({ reason: 'record-too-many-games', most: MAX_RECORD_GAMES });
    if (allowance.characters <= 0) return refuse({ reason: 'record-cluttered' });
  }
  const { comments } = split.value;
  // Text under the tags in which no turn was recognised is still read, to say what is wrong with it.
  const last = games.at(-1)!;
  if (!last.turns && (isTitle || sections.length === 1))
    Object.assign(last, { heading: '', turns: sections.at(-1)!.text });
  moveResultsUp(games);
  return accept(
    games.map(({ writtenTags, heading, turns, closing }) => ({
      writtenTags,
      heading,
      turns,
      closing,
      comments,
    })),
  );
}

import { RULESET_IDS, type RulesetId } from '../rulesets.js';
import { plainText } from '../text.js';
import { MAX_TAGS, readResult, RESULT, type GameResult } from './model.js';

/**
 * Finds a ruleset or a result that a record gives outside its `Rules` and `Result` tags: in a tag of another
 * spelling, on a line such as `Résultat : 1-0`, or in its closing words.
 */

/** The parts of one game's text. */
export interface RecordText {
  readonly writtenTags: readonly string[];
  /** What stands above the turns. */
  readonly heading: string;
  readonly turns: string;
  /** What stands below the turns. */
  readonly closing: string;
}

interface Note<Value> {
  /** As written, to quote if the note cannot be followed. */
  readonly text: string;
  /** Undefined if the note could not be understood. */
  readonly value: Value | undefined;
}

export interface Notes {
  readonly rules: readonly Note<RulesetId>[];
  readonly results: readonly Note<GameResult>[];
  /** A start is read only from a proper `Position` tag. */
  readonly positions: readonly string[];
}

const RULESET_NAMES: Record<RulesetId, RegExp> = {
  comoros: /comor/i,
  zanzibar: /zanzibar/i,
  kujifunza: /kujifunza/i,
  mayotte: /mayotte|mahora/i,
};

/** A name and a value, either in square brackets or on a line of their own. */
const NOTE =
  /(?:\[ ?|^[ *_>#-]{0,9}(?=\p{L}{1,9}[ *_]{0,3}[:=]))(?:(rules(?:et)?|r[eè]gles?|variante?)|(r[eé]sult(?:at)?|score)|position)\b[ *_:="“«']{1,9}([^\n\]"”»]{0,200})["”»]?\]?/gimu;
const RESULT_IN_WORDS = new RegExp(String.raw`(?<![\w.,/:-])${RESULT}(?![\w/:-]|[.,]\d)`);

/** Only this much of each part of a record is searched. */
const SEARCHED = 5000;

/** The ruleset that a text names, in English or French, if it names exactly one. */
export function rulesetNamedIn(text: string): RulesetId | undefined {
  const named = RULESET_IDS.filter((rules) => RULESET_NAMES[rules].test(text));
  return named.length === 1 ? named[0] : undefined;
}

/** The first line of `text` that holds a result, and the offset at which that line ends. */
export function lineWithResult(text: string): { line: string; end: number } | undefined {
  const at = text.slice(0, SEARCHED).search(RESULT_IN_WORDS);
  if (at === -1) return undefined;
  const end = text.indexOf('\n', at) + 1 || text.length;
  return { line: text.slice(text.lastIndexOf('\n', at) + 1, end).trim(), end };
}

function resultIn(text: string): GameResult | undefined {
  return readResult(RESULT_IN_WORDS.exec(text)?.[0] ?? text);
}

export function notesOf({ writtenTags, heading, turns, closing }: RecordText): Notes {
  const otherTags = writtenTags
    .slice(0, MAX_TAGS)
    .filter((tag) => !/^\[\s*(rules|result|position)\b/i.test(tag));
  const parts = [otherTags.join('\n'), heading.slice(-SEARCHED), turns.slice(-SEARCHED), closing];
  const notes = parts.flatMap((part) => [...plainText(part.slice(0, SEARCHED)).matchAll(NOTE)]);
  const rules = notes
    .filter(([, isRules]) => isRules)
    .map(([text, , , value]) => ({ text, value: rulesetNamedIn(value!) }));
  const results = notes
    .filter(([, , isResult]) => isResult)
    .map(([text, , , value]) => ({ text, value: resultIn(value!) }));
  const [above, below] = [lineWithResult(heading), lineWithResult(closing)];
  if (below) results.push({ text: below.line, value: resultIn(below.line) });
  // A score in a title may be that of a whole match.
  else if (above && results.length === 0) results.push({ text: above.line, value: undefined });
  return {
    rules,
    results,
    positions: notes.filter(([, isRules, isResult]) => !isRules && !isResult).map(([text]) => text),
  };
}

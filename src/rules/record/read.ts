import { gameOutcome, type Game } from '../game.js';
import { readPosition, readSavedPosition } from '../position-notation.js';
import { startPosition, type Position } from '../position.js';
import { accept, refuse, type Result } from '../result.js';
import { RULESET_IDS, type RulesetId } from '../rulesets.js';
import { excerpt } from '../text.js';
import { countTurns } from '../tree.js';
import { readTyped } from '../typing.js';
import { liftRemarks, readLines, type WrittenGame } from './lines.js';
import { listRecords, tagsOf, type ListedRecord } from './list.js';
import {
  readResult,
  resultFor,
  type AnnotatedRecord,
  type GameRecord,
  type GameResult,
  type RecordRefusal,
  type RecordWarning,
} from './model.js';
import { notesOf, rulesetNamedIn } from './notes.js';
import { numberingWarning } from './numbers.js';
import { playLines, type Played } from './play.js';
import { COMMENT } from './sections.js';
import { atOnce, type Steps } from './steps.js';
import { SIGNED_TURN } from './titles.js';

/** As much of a game as could be read: all of it, unless there is a `fault`. */
export interface RecordReading extends GameRecord, AnnotatedRecord {
  /** Whether the rules were found by trying each, because the record named none that fitted. */
  readonly rulesGuessed: boolean;
  readonly fault: RecordRefusal | undefined;
  readonly warnings: readonly RecordWarning[];
}

/** A game that the bot saved or exported opens even if today's checks would refuse its starting position. */
interface Origin {
  readonly isSaved?: boolean;
}

/** The first ruleset that fits to the letter, or else the one that read furthest, which shows a mistake best. */
function* playUnderAny(
  written: WrittenGame,
  startUnder: (rules: RulesetId) => Result<Position, RecordRefusal>,
  rulesets: readonly RulesetId[],
): Steps<Result<Played, RecordRefusal>> {
  const tries: Result<Played, RecordRefusal>[] = [];
  for (const rules of rulesets) {
    const start = startUnder(rules);
    const played = start.ok ? accept(yield* playLines(start.value, written)) : start;
    if (played.ok && !played.value.fault && !played.value.isStretched) return played;
    tries.push(played);
  }
  const progress = (played: Result<Played, unknown>): number =>
    played.ok ? (played.value.fault ? countTurns(played.value.tree) : Infinity) : -1;
  return tries.reduce((best, next) => (progress(next) > progress(best) ? next : best));
}

/** One word that is not a turn is a slip. Many such words mean another notation, even if a few of its turns look like ours. */
function foreignWord({ main }: WrittenGame): string | undefined {
  const sample = main.slice(0, 30);
  const foreign = sample.filter(({ text }) => !readTyped(text)?.pit);
  const isMany = foreign.length === sample.length || foreign.length >= Math.max(2, sample.length / 3);
  return isMany ? foreign[0]?.text : undefined;
}

function agreedResult(
  game: Game,
  written: readonly (GameResult | undefined)[],
): Pick<RecordReading, 'result' | 'fault'> {
  const outcome = gameOutcome(game);
  const claims = [outcome ? resultFor(outcome.winner) : undefined, ...written];
  const [result = '*', ...others] = claims.filter((claim) => claim !== undefined && claim !== '*');
  const other = others.find((claim) => claim !== result);
  return { result, fault: other && { reason: 'record-wrong-result', written: other, actual: result } };
}

const TURN_THEN_BRACE = new RegExp(String.raw`${SIGNED_TURN}[^{]{0,40}\{`, 'iu');

/** A comment that holds a turn and then a `{` has most likely lost its own `}`. */
function openComment({ all, comments }: WrittenGame): string | undefined {
  return [...comments, ...all.flatMap((turn) => turn.comments)].find((comment) =>
    TURN_THEN_BRACE.test(comment.slice(0, 500)),
  );
}

function warning(
  reason: 'record-open-comment' | 'record-prose' | 'record-ignored',
  text: string | undefined,
): RecordWarning | undefined {
  return text === undefined ? undefined : { reason, text: excerpt(text, 60) };
}

/** Reads one game of `listRecords`, with its side lines and comments, up to any wrong turn. */
export function* readListedRecord(
  listed: ListedRecord,
  { isSaved }: Origin = {},
): Steps<Result<RecordReading, RecordRefusal>> {
  const { Rules: named, Position: position, Result: stated, ...tags } = tagsOf(listed);
  const lines = readLines(
    `${listed.heading.match(COMMENT)?.join('') ?? ''}\n${listed.turns}`,
    listed.comments,
  );
  if (!lines.ok) return lines;
  yield;
  const written = lines.value;
  const remarks = yield* liftRemarks(written.main, written.comments);
  if (written.main.length === 0 && !named && !position)
    return refuse(
      remarks[0] ? { reason: 'record-notation', text: excerpt(remarks[0]) } : { reason: 'record-empty' },
    );

  const rules = named ? rulesetNamedIn(named) : undefined;
  if (named && !rules) return refuse({ reason: 'record-rules', text: excerpt(named), known: RULESET_IDS });
  if (stated && !readResult(stated)) return refuse({ reason: 'record-result', text: excerpt(stated) });
  const foreign = foreignWord(written);
  if (foreign) return refuse({ reason: 'record-notation', text: excerpt(foreign) });
  const readStart = isSaved || tags.Site === 'Discord' ? readSavedPosition : readPosition;
  const notes = notesOf(listed);
  const noted = notes.rules.find(({ value }) => value)?.value;
  const played = yield* playUnderAny(
    written,
    (each) => (position ? readStart(position, each) : accept(startPosition(each))),
    rules ? [rules] : [...new Set([...(noted ? [noted] : []), ...RULESET_IDS])],
  );
  if (!played.ok) return played;

  const { game, tree } = played.value;
  const isWhole = game.turns.length === written.main.length;
  const agreed = agreedResult(game, isWhole ? [written.result, readResult(stated ?? '')] : []);
  // Notes are less sure than tags, so a note that disagrees with the game is reported and never refuses it.
  const notedResult = notes.results.find(({ value }) => value && value !== '*')?.value;
  const result = (isWhole && agreed.result === '*' && notedResult) || agreed.result;
  const ignored = [
    ...notes.rules.filter(({ value }) => value !== tree.start.rules).map(({ text }) => text),
    ...notes.results
      .filter(({ value }) => isWhole && (value ? value !== '*' && value !== result : result === '*'))
      .map(({ text }) => text),
    ...(position ? [] : notes.positions),
  ];
  const gap =
    warning('record-open-comment', openComment(written)) ??
    numberingWarning(written.main, position ? tree.start : undefined);
  const bracket = written.hasLooseBracket ? ({ reason: 'record-brackets' } as const) : undefined;
  return accept({
    game,
    tree,
    result,
    tags,
    rulesGuessed: tree.start.rules !== (rules ?? noted),
    fault: bracket ?? played.value.fault ?? agreed.fault,
    warnings: [gap, warning('record-prose', remarks[0]), warning('record-ignored', ignored[0])].filter(
      (one) => one !== undefined,
    ),
  });
}

/** Reads and checks a record of one game, with its side lines and comments. */
export function readAnnotatedRecord(text: string): Result<RecordReading, RecordRefusal> {
  const listed = listRecords(text);
  if (!listed.ok) return listed;
  if (listed.value.length > 1) return refuse({ reason: 'record-several-games', games: listed.value.length });
  const read = atOnce(readListedRecord(listed.value[0]!));
  return read.ok && read.value.fault ? refuse(read.value.fault) : read;
}

/** Reads and checks a record of one game, and gives its main line. */
export function readRecord(
  text: string,
): Result<GameRecord & Pick<RecordReading, 'rulesGuessed' | 'warnings'>, RecordRefusal> {
  const read = readAnnotatedRecord(text);
  if (!read.ok) return read;
  const { game, result, tags, rulesGuessed, warnings } = read.value;
  return accept({ game, result, tags, rulesGuessed, warnings });
}

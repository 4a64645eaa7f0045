import type { Side } from './board.js';
import { addTurn, currentPosition, gameOutcome, newGame, type Game } from './game.js';
import { legalTurns } from './legal.js';
import { readTurn, type MoveRefusal } from './move-notation.js';
import { readPosition, writePosition, type PositionRefusal } from './position-notation.js';
import { startPosition } from './position.js';
import { readRecordParts, readResult, type GameResult, type RecordParts, type Tags } from './record-parts.js';
import { accept, refuse, type Result } from './result.js';
import { parseRuleset, RULESET_IDS, type RulesetId } from './rulesets.js';
import { excerpt } from './text.js';
import { writeMove } from './turn.js';

export const MAX_RECORD_BYTES = 1024 * 1024;
const LINE_WIDTH = 80;

export interface GameRecord {
  readonly game: Game;
  readonly result: GameResult;
  /** Tags such as `South` and `Date`. `Rules`, `Position` and `Result` are held by the other fields. */
  readonly tags: Tags;
}

/** Where in a record a turn stands: `number` is that of its pair, as written. */
type TurnPlace = {
  readonly number: number;
  readonly side: Side;
  readonly text: string;
  /** How many turns were read before it. */
  readonly turnsRead: number;
  readonly rules: RulesetId;
};

export type RecordRefusal =
  | PositionRefusal
  | { readonly reason: 'record-empty' | 'record-too-large' }
  | { readonly reason: 'record-rules' | 'record-result'; readonly text: string }
  | { readonly reason: 'record-wrong-result'; readonly written: GameResult; readonly actual: GameResult }
  | (TurnPlace & { readonly reason: 'record-after-end' })
  | (TurnPlace & {
      readonly reason: 'record-turn';
      readonly why: MoveRefusal;
      readonly legal: readonly string[];
    });

export function resultFor(winner: Side | null): GameResult {
  if (winner === null) return '1/2-1/2';
  return winner === 'south' ? '1-0' : '0-1';
}

/** The number written before the pair that holds the turn at `index`. A pair is South, then North. */
export function pairNumber(game: Game, index: number): number {
  return Math.floor((index + (game.positions[0]!.toMove === 'north' ? 1 : 0)) / 2) + 1;
}

export function writeRecord({ game, result, tags }: GameRecord): string {
  const start = game.positions[0]!;
  const setPosition = writePosition(start) !== writePosition(startPosition(start.rules));
  const allTags = {
    Rules: start.rules,
    ...(setPosition && { Position: writePosition(start) }),
    ...tags,
    Result: result,
  };
  const header = Object.entries(allTags).map(
    ([name, value]) =>
      `[${name} "${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/["\\\]]/g, '\\$&')}"]`,
  );

  const words = game.turns.map((turn, index) => {
    const number = pairNumber(game, index);
    if (game.positions[index]!.toMove === 'south') return `${number}. ${writeMove(turn)}`;
    return index === 0 ? `${number}... ${writeMove(turn)}` : writeMove(turn);
  });
  const lines: string[] = [];
  for (const word of [...words, result]) {
    const last = lines.at(-1);
    lines.push(last && last.length + word.length < LINE_WIDTH ? `${lines.pop()} ${word}` : word);
  }
  return [...header, '', ...lines, ''].join('\n');
}

function playRecord(parts: RecordParts, rules: RulesetId): Result<Game, RecordRefusal> {
  const written = parts.tags.Position;
  const start = written ? readPosition(written, rules) : accept(startPosition(rules));
  if (!start.ok) return start;
  let game = newGame(start.value);
  for (const [turnsRead, text] of parts.turns.entries()) {
    const position = currentPosition(game);
    const place = {
      number: pairNumber(game, turnsRead),
      side: position.toMove,
      text: excerpt(text),
      turnsRead,
      rules,
    };
    if (gameOutcome(game)) return refuse({ reason: 'record-after-end', ...place });
    const turn = readTurn(position, text);
    if (!turn.ok) {
      return refuse({
        reason: 'record-turn',
        ...place,
        why: turn.refusal,
        legal: legalTurns(position).map(writeMove),
      });
    }
    game = addTurn(game, turn.value);
  }
  return accept(game);
}

/** Tries each ruleset in order. If none fits, the one that read furthest shows the mistake best. */
function playUnderAny(parts: RecordParts, rulesets: readonly RulesetId[]): Result<Game, RecordRefusal> {
  const progress = (refusal: RecordRefusal): number => ('turnsRead' in refusal ? refusal.turnsRead : -1);
  const refusals: RecordRefusal[] = [];
  for (const rules of rulesets) {
    const played = playRecord(parts, rules);
    if (played.ok) return played;
    refusals.push(played.refusal);
  }
  return refuse(refusals.reduce((best, next) => (progress(next) > progress(best) ? next : best)));
}

/** Reads and checks a whole record. `rulesGuessed` says that it had no `Rules` tag. */
export function readRecord(text: string): Result<GameRecord & { rulesGuessed: boolean }, RecordRefusal> {
  if (text.length > MAX_RECORD_BYTES) return refuse({ reason: 'record-too-large' });
  const parts = readRecordParts(text);
  const { Rules: named, Position: position, Result: stated, ...tags } = parts.tags;
  if (parts.turns.length === 0 && !named && !position) return refuse({ reason: 'record-empty' });

  const rules = named ? parseRuleset(named) : undefined;
  if (named && !rules) return refuse({ reason: 'record-rules', text: excerpt(named) });
  if (stated && !readResult(stated)) return refuse({ reason: 'record-result', text: excerpt(stated) });
  const played = playUnderAny(parts, rules ? [rules] : RULESET_IDS);
  if (!played.ok) return played;

  const outcome = gameOutcome(played.value);
  const claims = [outcome ? resultFor(outcome.winner) : undefined, parts.result, readResult(stated ?? '')];
  const [result = '*', ...others] = claims.filter((claim) => claim !== undefined && claim !== '*');
  const written = others.find((other) => other !== result);
  if (written) return refuse({ reason: 'record-wrong-result', written, actual: result });
  return accept({ game: played.value, result, tags, rulesGuessed: !rules });
}

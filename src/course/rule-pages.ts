import { z } from 'zod';
import { readAsset } from '../assets.js';
import {
  PITS,
  readMove,
  readPosition,
  RULESET_IDS,
  startPosition,
  traceMove,
  type Pit,
  type Position,
  type Result,
  type RulesetId,
  type Trace,
} from '../rules/index.js';

/** A position, or a move played from one. */
export interface Diagram {
  readonly position: Position;
  readonly trace?: Trace;
  readonly highlight: readonly Pit[];
}

/** Its words are the messages `page-<id>-title` and `page-<id>`. */
export interface RulePage {
  readonly id: string;
  readonly diagram?: Diagram;
}

const diagramSchema = z.strictObject({
  position: z.string().optional(),
  move: z.string().optional(),
  highlight: z.array(z.enum(PITS)).default([]),
});
const pageSchema = z.strictObject({ id: z.string(), diagram: diagramSchema.optional() });

function valueOf<Value>(read: Result<Value, { reason: string }>, text: string): Value {
  if (read.ok) return read.value;
  throw new Error(`${text}: ${read.refusal.reason}`);
}

function diagramOf(
  { position: written, move, highlight }: z.infer<typeof diagramSchema>,
  rules: RulesetId,
): Diagram {
  const position = written ? valueOf(readPosition(written, rules), written) : startPosition(rules);
  const trace = move ? traceMove(position, valueOf(readMove(position, move), move)) : undefined;
  return { position: trace?.after ?? position, trace, highlight };
}

const booksSchema = z.record(z.enum(RULESET_IDS), z.array(pageSchema).min(1)).transform((books) => {
  const pagesOf = (rules: RulesetId): RulePage[] =>
    books[rules].map(({ id, diagram }) => ({ id, diagram: diagram && diagramOf(diagram, rules) }));
  return new Map(RULESET_IDS.map((rules) => [rules, pagesOf(rules)]));
});

const BOOKS = readAsset('rule-pages.json', booksSchema);

export function rulePages(rules: RulesetId): readonly RulePage[] {
  return BOOKS.get(rules)!;
}

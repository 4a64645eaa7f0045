/** The rules and notation of Mraha: the package's public library. Everything here is pure. */
export {
  backRow,
  bySide,
  facingPit,
  frontRow,
  isFront,
  opponent,
  ownerOf,
  PITS,
  QUEEN_PITS,
  rowsSeenBy,
  SIDES,
  TOTAL_SEEDS,
  type BySide,
  type Pit,
  type Side,
} from './board.js';
export {
  addTurn,
  currentPosition,
  gameAfter,
  gameOutcome,
  MAX_TURNS,
  newGame,
  positionOutcome,
  REPETITIONS_TO_DRAW,
  type Game,
  type Outcome,
} from './game.js';
export type { BrokenRule } from './illegal-start.js';
export { applyTurn, findTurn, legalChoices, legalStarts, legalTurns } from './legal.js';
export { readMove, readTurn, type MoveRefusal } from './move-notation.js';
export { perft } from './perft.js';
export { readPosition, readSavedPosition, writePosition, type PositionRefusal } from './position-notation.js';
export { isFikiri, occupiedFrontPits, seedsIn, startPosition, type Position } from './position.js';
export { listRecords, tagsOf, titleOf, type ListedRecord } from './record/list.js';
export {
  MAX_RECORD_BYTES,
  MAX_RECORD_GAMES,
  MAX_RECORD_NESTING,
  MAX_RECORD_TURNS,
  pairNumber,
  resultFor,
  type AnnotatedRecord,
  type GameRecord,
  type GameResult,
  type RecordRefusal,
  type RecordWarning,
  type Tags,
} from './record/model.js';
export { readAnnotatedRecord, readListedRecord, readRecord, type RecordReading } from './record/read.js';
export { atOnce, inSlices, type Steps } from './record/steps.js';
export { recordDate, writeAnnotatedRecord, writeRecord } from './record/write.js';
export { accept, refuse, type Result } from './result.js';
export {
  DEFAULT_RULES,
  parseRuleset,
  RULESET_IDS,
  RULESETS,
  type Ruleset,
  type RulesetId,
} from './rulesets.js';
export { decodeText, excerpt } from './text.js';
export { sowingsOf, traceMove, type Question, type Step, type Trace } from './trace.js';
export {
  countTurns,
  lineOf,
  mainLine,
  nestingOf,
  nodesAlong,
  withLine,
  withMainLine,
  withoutLine,
  type Branches,
  type GameTree,
  type TurnNode,
} from './tree.js';
export {
  beginsWith,
  startOf,
  withChoice,
  writeMove,
  type Choice,
  type Direction,
  type Move,
  type Turn,
} from './turn.js';

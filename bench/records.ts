/**
 * How long a file can hold the main thread: the longest stretch of CPU time while it is decoded, its games
 * are listed and named, and one is read and written out to be stored. Each file is built to be as slow as the limits allow. Fails if any takes 50 ms.
 *
 *     node dist/bench/records.js
 */
import { longestGame } from '../harness/games.js';
import { recordName } from '../src/language/record-name.js';
import { translator } from '../src/language/translate.js';
import {
  decodeText,
  gameAfter,
  inSlices,
  listRecords,
  MAX_RECORD_BYTES,
  MAX_RECORD_GAMES,
  readListedRecord,
  RULESET_IDS,
  writeAnnotatedRecord,
  writeMove,
  writeRecord,
} from '../src/rules/index.js';
import { withStorableComments } from '../src/study/imports.js';
import { cpuMs } from './cpu-time.js';
import { describeSpread } from './spread.js';

const RUNS = 5;
const MOST_MS = 50;

function filled(piece: string, before = '', after = ''): string {
  const room = MAX_RECORD_BYTES - Buffer.byteLength(before + after);
  return before + piece.repeat(Math.floor(room / Buffer.byteLength(piece))) + after;
}

/** With no Rules tag, every turn in words, the whole game again as a side line, and its last turn wrong. */
function slowestGame(turns: readonly string[]): string {
  const [first, ...rest] = turns.map((turn) => turn.replace('L', ' à gauche ').replace('R', ' à droite '));
  return `1. ${first} (${first} ${rest.slice(0, -1).join(' ')} B9L) ${rest.join(' ')}`;
}

const PIECES = [
  ...[
    '\u0301\u0316',
    '\uFF9E\u0316',
    '\uFDFA',
    '\u200B',
    '\0',
    '\u00A0',
    'é',
    '１',
    ' ',
    '\n',
    '\r',
    'x\r',
    '\\',
    '```',
  ],
  ...[
    '[',
    '[a"',
    '[a"\n',
    '[a""]',
    '[a""]x',
    `[a"${'\\"]'.repeat(300)}\n`,
    `[${'a'.repeat(40)}`,
    '[a "x"]\n1. A6L\n',
  ],
  ...[
    '{',
    '}',
    '{}',
    `{${'x '.repeat(10)}}`,
    '(',
    '(7',
    '1.',
    '1',
    '7 ',
    '*',
    ' *\n',
    '!',
    '1-0 ',
    '1-0)',
    '(abc',
    '[%',
    'a5R a a a a a a a a x ',
    '[Rules x]',
    '1. A6L\n\nabc 1-0\n',
    '1. A6L\n\n',
  ],
  ...[
    'x\n',
    'x 1\n',
    `${'x 1 '.repeat(50)}\n`,
    `${'1 x x '.repeat(33)}\n`,
    '\n\nabc',
    `\n\n${'abc'.repeat(60)}`,
  ],
];

const tags = { Event: 'League', Round: '1', South: 'Player 1', North: 'Player 2' };
const exported = writeRecord({ game: gameAfter(longestGame('comoros'), 60), result: '*', tags });
const files: [string, string][] = [
  ...PIECES.flatMap((piece): [string, string][] => {
    const name = JSON.stringify(piece.slice(0, 12));
    return [
      [`${name} alone`, filled(piece, 'a')],
      [`${name} above a game`, filled(piece, '', '\n1. A6L')],
      [`${name} after a turn`, filled(piece, '1. A6L ', ' a5R }')],
      [`${name} in a comment`, filled(piece, '1. A6L {', '}')],
    ];
  }),
  [
    'a megabyte of exported games',
    `${exported}\n`.repeat(Math.floor(MAX_RECORD_BYTES / (exported.length + 1))),
  ],
  ['the most games', `${'[a "b"]'.repeat(9)}\n1. A6L ${'a5R '.repeat(30)}*\n`.repeat(MAX_RECORD_GAMES)],
  ['the most games, untagged', `1. A6L ${'a5R '.repeat(48)}1-0\n`.repeat(MAX_RECORD_GAMES)],
  ...RULESET_IDS.map((rules): [string, string] => [
    `1,000 turns of ${rules}`,
    slowestGame(longestGame(rules).turns.map(writeMove)),
  ]),
];

const t = translator('fr');

/** Does what an import does, and calls `pause` wherever that lets other work in. */
async function open(bytes: Buffer, pause: () => Promise<void>): Promise<string> {
  const text = decodeText(bytes);
  await pause();
  const listed = listRecords(text);
  if (!listed.ok) return listed.refusal.reason;
  listed.value.slice(0, 25).forEach((game) => recordName(game, t));
  await pause();
  // As a file is stored while its games are chosen from.
  const stored = JSON.stringify(text);
  await pause();
  JSON.parse(stored);
  const read = await inSlices(readListedRecord(listed.value.at(-1)!), pause);
  if (!read.ok) return read.refusal.reason;
  writeAnnotatedRecord({ ...read.value, tree: withStorableComments(read.value.tree).tree });
  return `${listed.value.length} listed, ${read.value.game.turns.length} turns read`;
}

async function longestHold(bytes: Buffer): Promise<{ ms: number; outcome: string }> {
  const marks = [cpuMs()];
  const outcome = await open(bytes, () => Promise.resolve(void marks.push(cpuMs())));
  marks.push(cpuMs());
  return { ms: Math.max(...marks.slice(1).map((mark, index) => mark - marks[index]!)), outcome };
}

const measured = [];
for (const [name, text] of files) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await longestHold(Buffer.from(text)));
  const times = runs.map(({ ms }) => ms).sort((one, other) => one - other);
  measured.push({ name, outcome: runs[0]!.outcome, times, median: times[RUNS >> 1]! });
}

const slowest = measured.toSorted((one, other) => other.median - one.median).slice(0, 8);
console.log(`The longest hold, in ms of CPU: the slowest of ${files.length} files, then the real games.`);
for (const { name, outcome, times } of new Set([...slowest, ...measured.slice(-3 - RULESET_IDS.length)]))
  console.log(`${describeSpread(times, 1).padEnd(24)} ${name}: ${outcome}`);
if (slowest[0]!.median >= MOST_MS) process.exitCode = 1;

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MAX_RECORD_BYTES } from '../../src/rules/index.js';
import { OPENING, WIN_IN_ONE } from '../support/games.js';
import { mraha } from '../support/processes.js';
import { scratchFolder } from '../support/scratch.js';
import { enterFolder, run } from './in-process.js';

const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('turns lists each position with its turns, from input saved on Windows', async () => {
  const input = Buffer.from(`\ufeff${OPENING}\r\n\r\n${WIN_IN_ONE}\r\n`, 'utf16le');
  const [first, second] = jsonLines((await mraha(['turns'], { input })).stdout);
  expect(Object.keys(first.turns)).toEqual(['A6L*', 'A6R*', 'A7L*', 'A7R*']);
  expect(first.turns['A6L*']).toBe(
    '0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,1,1,7,0,2,0/0,0,0,0,0,0,0,0 N 21,22 Qq -',
  );
  expect(second.position).toBe(WIN_IN_ONE);
});

it.each([[['--ms', '50']], [['--level', '3']], [['--rung', '7']]])('best %j finds a win', async (effort) => {
  const [best] = jsonLines((await run(['best', ...effort], WIN_IN_ONE)).stdout);
  expect(best).toEqual({
    move: 'A6L',
    score: expect.any(Number),
    depth: expect.any(Number),
    nodes: expect.any(Number),
  });
});

it('best --lines lists that many turns, the best first', async () => {
  const [best] = jsonLines((await run(['best', '--ms', '20', '--lines', '3'], OPENING)).stdout);
  const line = {
    score: expect.any(Number),
    turns: expect.arrayContaining([expect.stringMatching(/^A[67]/)]),
  };
  expect(best.lines).toEqual([line, line, line]);
  expect([best.lines[0].turns[0], best.lines[0].score]).toEqual([best.move, best.score]);
  expect(best.lines[2].score).toBeLessThanOrEqual(best.score);
});

it('perft prints the count alone', async () => {
  expect(await mraha(['perft', '--rules', 'Zanzibar', '--depth', '6'])).toEqual({
    status: 0,
    stdout: '1430\n',
    stderr: '',
  });
});

it('replay says which rules fitted, and ends with the final position', async () => {
  const cwd = enterFolder();
  writeFileSync(join(cwd, 'game.txt'), Buffer.from('\ufeffOur game\r\n1. a6l\r\n', 'utf16le'));
  const { stdout } = await run(['replay', 'game.txt']);
  expect(stdout).toMatch(/^Rules: comoros \(the record has no Rules tag/);
  expect(stdout).toMatch(/\/0,0,1,1,7,0,2,0\/0,0,0,0,0,0,0,0 N 21,22 Qq -\n$/);
});

it('render writes a PNG', async () => {
  const cwd = enterFolder();
  await run(['render', '--position', WIN_IN_ONE, '--out', 'board.png']);
  expect(readFileSync(join(cwd, 'board.png')).toString('latin1', 1, 4)).toBe('PNG');
});

it.each([
  [['turns'], /line 1: .*65 seeds/],
  [['perft', '--depth', 'deep'], /whole number/],
  [['perft', '--depth', '1', '--rules', 'oware'], /comoros, zanzibar, kujifunza/],
  [['best', '--level', '7'], /from 1 to 6/],
  [['best', '--rung', '13'], /from 1 to 12/],
  [['best', '--rung', '2', '--level', '2'], /cannot be used with/],
  [['replay', 'missing.txt'], /cannot read missing\.txt/],
  [['replay', 'illegal.txt'], /At number 2, South’s turn.*"A3L", "A3R"/],
  [['replay', 'huge.txt'], /larger than 1 MB/],
  [['render', '--out', 'no/such/folder.png'], /cannot write/],
  [['serve'], /DISCORD_TOKEN is not set.*Reset Token/],
  [['dance'], /unknown command/],
])('%j fails with one line that names the cause', async (args, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'illegal.txt'), '1. A6L a5R 2. A7R');
  writeFileSync(join(cwd, 'huge.txt'), Buffer.alloc(MAX_RECORD_BYTES + 1, ' '));
  const { status, stdout, stderr } = await mraha(args, { cwd, input: OPENING.replace('6,2,2', '6,2,3') });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toMatch(cause);
});

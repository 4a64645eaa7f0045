import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { replayRecord } from '../../src/cli/replay.js';
import { scratchFolder } from '../support/scratch.js';

it('checks each game of a file under its name, or only the one asked for', async () => {
  const file = join(scratchFolder(), 'cup.txt');
  writeFileSync(file, '[South "Player 1"] 1. A7L a5R 2. B6R 1-0\n[South "Player 2"] 1. A6L (1. A7L) *');
  const printed: string[] = [];
  const log = vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
  onTestFinished(() => log.mockRestore());

  await expect(replayRecord(file, {})).rejects.toThrow('refused 1 of its 2 games');
  expect(printed.splice(0).join('\n')).toMatch(
    /^Game 1: Player 1 – North\nRefused: At number 2.*\n\nGame 2: Player 2/,
  );
  await replayRecord(file, { game: 2 });
  expect(printed[1]).toBe('Turns: 1, and 1 in side lines, all legal');
  await expect(replayRecord(file, { game: 3 })).rejects.toThrow('there is no game 3');
});

import { writeFile } from 'node:fs/promises';
import { translator } from '../language/translate.js';
import { boardPng } from '../render/index.js';
import { positionOutcome, type Position } from '../rules/index.js';
import { failure } from './failure.js';

export async function renderPosition(position: Position, language: string, file: string): Promise<void> {
  const scene = { position, bottom: position.toMove, result: positionOutcome(position) ?? undefined };
  await writeFile(file, await boardPng(scene, translator(language))).catch((error: unknown) => {
    throw failure(`cannot write ${file}`, error);
  });
}

import { writeFile } from 'node:fs/promises';
import { LANGUAGES, translator } from '../language/translate.js';
import { boardPng } from '../render/index.js';
import { positionOutcome, startPosition, type Position } from '../rules/index.js';
import { failure } from './failure.js';

export async function renderPosition(position: Position, language: string, file: string): Promise<void> {
  const scene = { position, bottom: position.toMove, result: positionOutcome(position) ?? undefined };
  await writeFile(file, await boardPng(scene, translator(language))).catch((error: unknown) => {
    throw failure(`cannot write ${file}`, error);
  });
}

/** Checks that pictures work in every language, and carves the wood now so that no player waits for it. */
export async function drawFirstBoards(): Promise<void> {
  for (const language of LANGUAGES)
    await boardPng({ position: startPosition(), bottom: 'south' }, translator(language));
}

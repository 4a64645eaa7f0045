import { writeFile } from 'node:fs/promises';
import { LANGUAGES, translator } from '../language/translate.js';
import { boardPng } from '../render/index.js';
import { positionOutcome, startPosition, type Position } from '../rules/index.js';
import { failure } from './failure.js';

export async function renderPosition(position: Position, language: string, file: string): Promise<void> {
  const scene = { position, bottom: position.toMove, result: positionOutcome(position) ?? undefined };
  await writeFile(file, boardPng(scene, translator(language))).catch((error: unknown) => {
    throw failure(`cannot write ${file}`, error);
  });
}

/** Shows that pictures work in every language. The first one carves the board, which no player should wait for. */
export function drawFirstBoards(): void {
  for (const language of LANGUAGES)
    boardPng({ position: startPosition(), bottom: 'south' }, translator(language));
}

/** A scene as a file to attach. */
import type { Translate } from '../language/translate.js';
import { boardAltText, boardPicture, type Animator, type Scene } from '../render/index.js';

export interface File {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

/** What an animated board needs. */
export interface Animating {
  readonly animator?: Animator;
  /** When the interaction being answered came in, by `performance.now()`. */
  readonly askedAt?: number;
}

/** Discord allows three seconds for an answer. The GIF gets this many milliseconds, and the upload the rest. */
const PATIENCE = 1200;

/** A larger GIF would not upload in time. */
const MAX_BYTES = 500_000;

export async function stillBoard(scene: Scene, t: Translate): Promise<File> {
  const { png, altText } = await boardPicture(scene, t);
  return { name: 'board.png', data: png, description: altText };
}

/** Undefined if the work fails, or does not finish in time. */
function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    void work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

/** The board playing its last turn; the still picture if that cannot be had promptly. */
export async function animatedBoard(
  scene: Scene,
  t: Translate,
  { animator, askedAt = performance.now() }: Animating,
): Promise<File> {
  const timeLeft = askedAt + PATIENCE - performance.now();
  const isWholeTurn = scene.sowing === undefined;
  if (!scene.trace || !isWholeTurn || !animator || animator.waiting() > 0 || timeLeft < PATIENCE / 2)
    return stillBoard(scene, t);
  const data = await within(
    timeLeft,
    animator.gif({ kind: 'board', traces: [scene.trace], scene, language: t.language }),
  );
  if (!data || data.length > MAX_BYTES) return stillBoard(scene, t);
  return { name: 'board.gif', data, description: boardAltText(scene, t) };
}

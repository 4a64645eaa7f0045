import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import { PICTURE } from '../../src/render/layout.js';

export interface Frame {
  readonly milliseconds: number;
  /** A GIF of this frame alone, transparent where it changes nothing. */
  readonly file: Buffer;
}

const [EXTENSION, CONTROL, TRAILER] = [0x21, 0xf9, 0x3b];

function endOfBlocks(gif: Buffer, start: number): number {
  let at = start;
  while (gif.readUInt8(at) > 0) at += gif.readUInt8(at) + 1;
  return at + 1;
}

export function framesOf(gif: Buffer): Frame[] {
  const header = gif.subarray(0, 13 + 3 * 2 ** ((gif.readUInt8(10) & 7) + 1));
  const frames = [];
  let control = 0;
  for (let at = header.length; gif.readUInt8(at) !== TRAILER;) {
    if (gif[at] === EXTENSION) {
      if (gif[at + 1] === CONTROL) control = at;
      at = endOfBlocks(gif, at + 2);
    } else {
      at = endOfBlocks(gif, at + 11);
      const file = Buffer.concat([header, gif.subarray(control, at), Uint8Array.of(TRAILER)]);
      frames.push({ milliseconds: 10 * gif.readUInt16LE(control + 4), file });
    }
  }
  return frames;
}

export function duration(frames: readonly Frame[]): number {
  return frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
}

/** What a viewer shows once these frames have played. */
export async function screenAfter(frames: readonly Frame[]): Promise<Canvas> {
  const screen = createCanvas(PICTURE.width, PICTURE.height);
  for (const { file } of frames) screen.getContext('2d').drawImage(await loadImage(file), 0, 0);
  return screen;
}

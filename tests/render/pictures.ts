import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import { boardPng, type Scene } from '../../src/render/index.js';
import type { Point } from '../../src/render/layout.js';
import { en } from './scenes.js';

/** In the coordinates of the full-size picture, about its centre. */
export interface Region extends Point {
  readonly width: number;
  readonly height: number;
}

/** A picture shrunk as it is on a phone, where the board is 320 pixels wide. */
export interface Phone {
  readonly small: Canvas;
  readonly scale: number;
}

/** Decodes with the canvas library, which shares no code with the encoders under test. */
export async function decode(file: Buffer): Promise<Canvas> {
  const image = await loadImage(file);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas;
}

export function onPhone(picture: Canvas): Phone {
  const scale = 320 / picture.width;
  const small = createCanvas(picture.width * scale, picture.height * scale);
  const pen = small.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, small.width, small.height);
  return { small, scale };
}

export async function pictureOf(scene: Scene, t = en): Promise<Canvas> {
  return decode(await boardPng(scene, t));
}

export function rgba(picture: Canvas): Buffer {
  return Buffer.from(picture.getContext('2d').getImageData(0, 0, picture.width, picture.height).data);
}

/** The brightness of each pixel of a region, from 0 to 255. */
export function greys({ small, scale }: Phone, { x, y, width, height }: Region): number[] {
  const scaled = (length: number): number => Math.round(length * scale);
  const { data } = small
    .getContext('2d')
    .getImageData(scaled(x - width / 2), scaled(y - height / 2), scaled(width), scaled(height));
  return Array.from(
    { length: data.length / 4 },
    (_, pixel) => 0.3 * data[4 * pixel]! + 0.59 * data[4 * pixel + 1]! + 0.11 * data[4 * pixel + 2]!,
  );
}

/** How many pixels of a region differ plainly with the colour taken away. */
export function greyDifference(one: Phone, other: Phone, region: Region): number {
  const others = greys(other, region);
  return greys(one, region).filter((grey, pixel) => Math.abs(grey - others[pixel]!) > 40).length;
}

/** The middle of the pixels that have a `#rrggbb` colour, below `top`; undefined if there are none. */
export function whereIs(picture: Canvas, colour: string, top = 0): Point | undefined {
  const [data, wanted] = [rgba(picture), Buffer.from(colour.slice(1), 'hex')];
  const found = { x: 0, y: 0, count: 0 };
  for (let pixel = top * picture.width; pixel < data.length / 4; pixel++) {
    if (wanted.some((value, channel) => Math.abs(value - data[4 * pixel + channel]!) > 4)) continue;
    found.x += pixel % picture.width;
    found.y += Math.floor(pixel / picture.width);
    found.count++;
  }
  return found.count > 0 ? { x: found.x / found.count, y: found.y / found.count } : undefined;
}

import { shade } from '../colour.js';
import type { Point } from '../layout.js';
import type { Pen } from '../raster/bitmap.js';
import { paintPng } from '../raster/png.js';
import { THEME } from '../theme.js';
import { write } from './lettering.js';

export const CHART_WIDTH = 800;
export const CHART_MARGIN = 20;
const CHART_HEIGHT = 440;

export const TITLE_Y = 38;
export const AXIS_TEXT = { size: 26, colour: THEME.mutedText };
export const GRID_COLOUR = shade([THEME.table, THEME.mutedText], 0.2);

/** The part of a chart that holds the data. */
export interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The palette has eleven steps from the table to each side's colour. */
export function tint(colour: string, elevenths: number): string {
  return shade([THEME.table, colour], elevenths / 11);
}

export function plotArea(left: number): Area {
  return { left, right: CHART_WIDTH - 36, top: 88, bottom: CHART_HEIGHT - 62 };
}

/** Where the point at `index` of `count` lies; a lone point is in the middle. */
export function xOf(index: number, count: number, { left, right }: Area): number {
  return left + (right - left) * (count > 1 ? index / (count - 1) : 0.5);
}

/** The smallest of 1, 2, 5, 10, 20… that cuts `span` into at most `parts`. */
export function roundStep(span: number, parts: number): number {
  const least = Math.max(1, span / parts);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((multiple) => multiple * power >= least)!;
}

function follow(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function paintLine(pen: Pen, points: readonly Point[], colour: string, width: number): void {
  follow(pen, points);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = 'round';
  pen.stroke();
}

export function paintRule(pen: Pen, area: Area, y: number, colour: string): void {
  paintLine(
    pen,
    [area.left, area.right].map((x) => ({ x, y: Math.round(y) })),
    colour,
    2,
  );
}

/** Tints the space between a line and the level `y`. */
export function paintFill(pen: Pen, points: readonly Point[], y: number, colour: string): void {
  if (points.length < 2) return;
  follow(pen, [{ x: points[0]!.x, y }, ...points, { x: points.at(-1)!.x, y }]);
  pen.fillStyle = colour;
  pen.fill();
}

export function paintDot(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.strokeStyle = THEME.table;
  pen.lineWidth = 6;
  pen.stroke();
  pen.fillStyle = colour;
  pen.fill();
}

/** Numbers `count` points from 0, along the bottom. */
export function paintNumbers(pen: Pen, count: number, area: Area): void {
  const step = roundStep(count - 1, 8);
  for (let index = 0; index < count; index += step)
    write(pen, String(index), xOf(index, count, area), area.bottom + 34, AXIS_TEXT);
}

export function chartPng(title: string, paint: (pen: Pen) => void): Promise<Buffer> {
  return paintPng({ width: CHART_WIDTH, height: CHART_HEIGHT }, (pen) => {
    write(pen, title, CHART_MARGIN + 8, TITLE_Y, { size: 34, colour: THEME.text, align: 'left' });
    paint(pen);
  });
}

import { Locale } from 'discord.js';
import { z } from 'zod';

export function text(min: number, max: number): z.ZodString {
  return z.string().min(min).max(max);
}

export const customId = text(1, 100);

export type Translations = Partial<Record<string, string | null>> | null | undefined;

export function translations(schema: z.ZodString): z.ZodType<Translations> {
  return z.partialRecord(z.enum(Locale), schema.nullable()).nullish();
}

export function areDistinct(values: readonly unknown[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

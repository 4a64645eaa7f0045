/** A control is a button, menu or form. Its id is `1:name:arguments`, written and read here alone. */
import { z } from 'zod';

/** Buttons outlive releases: a new layout of ids needs a new number, and the old one must still be read. */
const FORMAT = '1';

/** A control with its arguments, ready for a button. */
export interface Target {
  readonly name: string;
  readonly parts: readonly string[];
}

export interface Control<Input, Args> {
  (args: Input): Target;
  readonly id: string;
  /** Undefined if the parts are not this control's arguments. */
  readonly parse: (parts: readonly string[]) => Args | undefined;
}

/** The kinds of argument. None may hold a colon, except a form's field. */
export const text = z.string();
export const count = z.coerce.number<number>().int();

/**
 * Declares a control by its arguments, in the order of its id. Buttons already posted must keep working, so a
 * new argument goes last and is optional. One named `move` is a move that the control plays.
 */
export function defineControl<Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
): Control<z.input<z.ZodObject<Shape>>, z.output<z.ZodObject<Shape>>> {
  const schema = z.object(shape);
  const keys = Object.keys(shape);
  const target = (args: Readonly<Record<string, unknown>>): Target => {
    const values = keys.map((key) => args[key]);
    return {
      name,
      parts: values.slice(0, values.findLastIndex((value) => value !== undefined) + 1).map(String),
    };
  };
  const parse = (parts: readonly string[]): z.output<typeof schema> | undefined =>
    schema.safeParse(Object.fromEntries(keys.map((key, index) => [key, parts[index]]))).data;
  return Object.assign(target, { id: name, parse });
}

export function controlId({ name, parts }: Target): string {
  return [FORMAT, name, ...parts].join(':');
}

export function readControlId(id: string): Target | undefined {
  const [format, name, ...parts] = id.split(':');
  return format === FORMAT && name ? { name, parts } : undefined;
}

import type { Context, Handled } from '../../src/discord/command.js';

/** Where files may not be attached, a record up to this long still fits in the message. */
const MOST_INLINE = 1800;

export async function sendRecord(
  { answer, canAttach, t }: Context,
  { text, name, turns }: { text: string; name: string; turns: number },
): Handled {
  const line = t('export-done', { turns });
  await answer.privately(
    canAttach || text.length > MOST_INLINE
      ? { lines: [line], files: [{ name: `mraha-${name}.txt`, data: Buffer.from(text) }] }
      : { lines: [line, `\`\`\`\n${text.replaceAll('`', "'")}\`\`\``] },
  );
}

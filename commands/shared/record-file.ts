import type { Context } from '../../src/discord/command.js';
import { privately, type Reply } from '../../src/discord/reply.js';

/** Where files may not be attached, a record up to this long still fits in the message. */
const MOST_INLINE = 1800;

export function sendRecord(
  { canAttach, t }: Context,
  { text, name, turns }: { text: string; name: string; turns: number },
): Reply {
  const line = t('export-done', { turns });
  return privately(
    canAttach || text.length > MOST_INLINE
      ? { lines: [line], files: [{ name: `mraha-${name}.txt`, data: Buffer.from(text) }] }
      : { lines: [line, `\`\`\`\n${text.replaceAll('`', "'")}\`\`\``] },
  );
}

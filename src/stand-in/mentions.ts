import type { AllowedMentions } from './schemas/message.js';

/** Whom a new message notifies: those it names and is allowed to mention. */
export function pingsOf(content: string, allowed: AllowedMentions): string[] {
  const pings = new Set<string>();
  for (const [, mark, id = ''] of content.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pings.add(mark === '&' ? `&${id}` : id);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) pings.add('everyone');
  return [...pings];
}

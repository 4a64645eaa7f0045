/** Where a user's action and the delivery of a message cross. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../src/discord/command.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { isOlderMessage } from '../../src/discord/outbound/record.js';
import { outboxRow, type Subject } from '../../src/store/outbox.js';

const PAUSES = [5, 10, 20, 40, 80, 160, 320];

/** A message is on screen a moment before it is recorded as delivered, so a quick answer to it waits for that. */
export async function onceRecorded<Value>(
  read: () => Promise<Value>,
  isRecorded: (value: Value) => boolean,
): Promise<Value> {
  let value = await read();
  for (const pause of PAUSES) {
    if (isRecorded(value)) break;
    value = await sleep(pause).then(read);
  }
  return value;
}

/** Whether the user could see a subject when they typed their command. */
export async function wasOnScreen({ deps, interaction }: Context, subject: Subject): Promise<boolean> {
  const row = await onceRecorded(
    () => outboxRow(deps.db, subject),
    (found) => found?.message_id !== null,
  );
  // An offer that 1.0.0 posted has no row.
  return !row || (row.message_id !== null && isOlderMessage(row.message_id, interaction.id));
}

/** A message that is over, and that the outbox could not reach, keeps its buttons until a click lets it be rewritten. */
export async function closeClicked(
  { deps, answer, t }: Context,
  subject: Subject,
  draw: Drawer,
): Promise<void> {
  if ((await outboxRow(deps.db, subject))?.message_id) return;
  await answer.update((await draw(deps, subject.id))?.view ?? { lines: [t('no-longer-stored')] });
}

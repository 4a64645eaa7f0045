/** Whether a user could see a message when they typed a command. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../src/discord/command.js';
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

export async function wasOnScreen({ deps, interaction }: Context, subject: Subject): Promise<boolean> {
  const row = await onceRecorded(
    () => outboxRow(deps.db, subject),
    (found) => found?.message_id !== null,
  );
  // An offer that 1.0.0 posted has no row.
  return !row || (row.message_id !== null && isOlderMessage(row.message_id, interaction.id));
}

import type { Command, Context, Handled } from '../src/discord/command.js';
import { costly } from '../src/discord/rate-limit.js';
import { seatName } from '../src/discord/views/words.js';
import { writeRecord } from '../src/rules/index.js';
import { currentOrLastSession } from '../src/sessions/find.js';
import { recordOf } from '../src/sessions/records.js';
import type { Seat, Session } from '../src/sessions/session.js';
import { gameControl } from './shared/games.js';

/** Where files may not be attached, a record up to this long still fits in the message. */
const MOST_INLINE = 1800;

/** Names are not stored, so Discord is asked; the id will do if it cannot say. */
async function nameOf({ interaction, t }: Context, seat: Seat): Promise<string> {
  if (seat.kind !== 'person') return seatName(seat, t);
  if (seat.userId === interaction.user.id) return interaction.user.displayName;
  const user = await interaction.client.users.fetch(seat.userId).catch(() => undefined);
  return user?.displayName ?? seat.userId;
}

async function sendRecord(context: Context, session: Session): Handled {
  const { answer, canAttach, t } = context;
  const [south, north] = await Promise.all([
    nameOf(context, session.seats.south),
    nameOf(context, session.seats.north),
  ]);
  const record = recordOf(session, { south, north });
  const text = writeRecord(record);
  const line = t('export-done', { turns: session.game.turns.length });
  await answer.privately(
    canAttach || text.length > MOST_INLINE
      ? {
          lines: [line],
          files: [{ name: `mraha-${record.tags.Date}-${session.id}.txt`, data: Buffer.from(text) }],
        }
      : { lines: [line, `\`\`\`\n${text.replaceAll('`', "'")}\`\`\``] },
  );
}

export const exportGame: Command = {
  path: 'mraha export',
  run: costly(async (context) => {
    const session = await currentOrLastSession(context.deps, context.place, context.person.userId);
    return session ? sendRecord(context, session) : { reason: 'never-played-here' };
  }),
  controls: { export: costly(gameControl(sendRecord)) },
};

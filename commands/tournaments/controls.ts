/** The controls of a tournament's card and standings, and of its confirmations. */
import { z } from 'zod';
import { count, defineControl, text } from '../../src/discord/control.js';

const tournament = { tournament: text };
const points = z.coerce.number<number>().min(0);

export const joinControl = defineControl('tournament-join', tournament);
export const leaveControl = defineControl('tournament-leave', tournament);
/** With no `page`, the reader's own. */
export const standingsControl = defineControl('tournament-standings', {
  ...tournament,
  page: count.optional(),
});

export const confirmLeaveControl = defineControl('tournament-leave-yes', tournament);
export const confirmRemoveControl = defineControl('tournament-remove', { ...tournament, user: text });
export const confirmResultControl = defineControl('tournament-result', {
  ...tournament,
  player: text,
  opponent: text,
  won: points,
  lost: points,
});
export const confirmCancelControl = defineControl('tournament-cancel', tournament);
export const goBackControl = defineControl('tournament-back', {});

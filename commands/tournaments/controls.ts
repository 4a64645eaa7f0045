/** The controls of tournaments, seasons and guests. A `user` or a `guest` is an `entrantKey`. */
import { z } from 'zod';
import { count, defineControl, text } from '../../src/discord/control.js';

const tournament = { tournament: text };
const page = { page: count.optional() };
const points = z.coerce.number<number>().min(0);
/** Set on the button of a confirmation. */
const sure = { sure: count.optional() };

export const clubControl = defineControl('club', page);
/** With no `kind`, asks for one. It is a format and boards, as in `swiss-wood`. */
export const organiseControl = defineControl('tournament-new', { kind: text.optional() });

export const panelControl = defineControl('tournament-panel', tournament);
export const settingsControl = defineControl('tournament-settings', { ...tournament, term: text.optional() });
/** As a form, it leaves `value` to the field. */
export const setTermControl = defineControl('tournament-set', {
  ...tournament,
  term: text,
  value: text.optional(),
});

export const joinControl = defineControl('tournament-join', tournament);
export const leaveControl = defineControl('tournament-leave', tournament);
export const confirmLeaveControl = defineControl('tournament-leave-yes', tournament);

export const addControl = defineControl('tournament-add', { ...tournament, ...page });
export const addMembersControl = defineControl('tournament-add-members', { ...tournament, users: text });
export const addKnownGuestsControl = defineControl('tournament-add-known', { ...tournament, guests: text });
/** With no `names`, opens the form that asks for them. */
export const addGuestsControl = defineControl('tournament-add-guests', {
  ...tournament,
  names: text.optional(),
});

export const playersControl = defineControl('tournament-players', { ...tournament, ...page });
export const playerControl = defineControl('tournament-player', { ...tournament, user: text });
export const removeControl = defineControl('tournament-remove-ask', { ...tournament, user: text });
export const confirmRemoveControl = defineControl('tournament-remove', { ...tournament, user: text });
export const reinstateControl = defineControl('tournament-reinstate', { ...tournament, user: text });
export const restControl = defineControl('tournament-rest', {
  ...tournament,
  user: text,
  round: count,
  rests: count,
});

export const startControl = defineControl('tournament-start', tournament);
export const undoDrawControl = defineControl('tournament-undo-draw', { ...tournament, ...sure });
export const nextControl = defineControl('tournament-next', { ...tournament, round: count });
export const stopControl = defineControl('tournament-stop', { ...tournament, round: count, ...sure });
export const cancelControl = defineControl('tournament-cancel-ask', tournament);
export const confirmCancelControl = defineControl('tournament-cancel', {
  ...tournament,
  series: count.optional(),
});
export const goBackControl = defineControl('tournament-back', {});

/** The reader's own match, or for an official who has none, a choice of all. */
export const ownResultControl = defineControl('tournament-own-result', tournament);
export const resultsControl = defineControl('tournament-results', { ...tournament, ...page });
export const matchControl = defineControl('tournament-match', { ...tournament, match: text });
/** It names the match as a `SeenMatch`. The `score` is as in `1.5-0.5`, or `none` to clear the result. */
export const scoreControl = defineControl('tournament-score', {
  ...tournament,
  match: text,
  south: count,
  north: count,
  changes: count,
  score: z.string().regex(/^(none|[\d.]+-[\d.]+)$/),
  ...sure,
  draw: count.optional(),
});
/** The confirmation that 1.1.0 posted, which names two members and no match. */
export const oldResultControl = defineControl('tournament-result', {
  ...tournament,
  player: text,
  opponent: text,
  won: points,
  lost: points,
});

/** With no `page`, the reader's own. */
export const standingsControl = defineControl('tournament-standings', { ...tournament, ...page });
export const matchesControl = defineControl('tournament-matches', { ...tournament, ...page });
export const exportTournamentControl = defineControl('tournament-export', tournament);
export const sharePodiumControl = defineControl('tournament-share', tournament);

/** A season goes by any of its evenings. With none, it is the channel's latest. */
export const seasonControl = defineControl('season', { tournament: text.optional(), ...page });
export const seasonsControl = defineControl('seasons', page);
export const closeSeasonControl = defineControl('season-close', { ...tournament, ...sure });

export const guestsControl = defineControl('guests', page);
export const guestControl = defineControl('guest', { guest: text });
export const linkGuestControl = defineControl('guest-link', { guest: text, user: text });
export const unlinkGuestControl = defineControl('guest-unlink', { guest: text });
export const eraseGuestControl = defineControl('guest-erase', { guest: text, ...sure });

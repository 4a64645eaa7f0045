/** A server's guests: linking one to a member, and erasing one. */
import { on, type Context, type ControlHandler, type Handled } from '../../src/discord/command.js';
import { button, buttonRows, memberPicker } from '../../src/discord/components.js';
import type { Control } from '../../src/discord/control.js';
import { pickedMembers } from '../../src/discord/inbound/asker.js';
import { inPrivate, type Reply } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { scopeOf } from '../../src/store/place.js';
import { officialOf } from '../../src/tournaments/actor.js';
import {
  eraseGuest,
  guestFor,
  guestsIn,
  keyOfGuest,
  linkGuest,
  unlinkGuest,
  type Guest,
} from '../../src/tournaments/guests.js';
import { nameOfEntrant } from '../../src/tournaments/tournament.js';
import { personOfMember } from './add.js';
import {
  clubControl,
  eraseGuestControl,
  guestControl,
  guestsControl,
  linkGuestControl,
  unlinkGuestControl,
} from './controls.js';
import { actorOf, confirmation, pagedMenu } from './handlers.js';

async function showGuests(context: Context, page?: number, news?: string): Handled {
  const { deps, place, t } = context;
  const guests = (await guestsIn(deps.db, scopeOf(place))).filter((guest) =>
    officialOf(guest, actorOf(context)),
  );
  const items = guests.map((guest) => ({
    label: guest.guest,
    description: guest.person ? t('guest-is', { member: nameOfEntrant(guest)! }) : undefined,
    target: guestControl({ guest: keyOfGuest(guest) }),
  }));
  const paging = { page, targetOf: (to: number) => guestsControl({ page: to }) };
  return inPrivate({
    lines: [news, t('guests-title', { count: guests.length })],
    rows: pagedMenu(t('guests-pick'), items, paging, t, button(t('button-tournament-list'), clubControl({}))),
  });
}

function onGuest<Args extends { guest: string }>(
  control: Control<never, Args>,
  handler: (context: Context, guest: Guest, args: Args) => Reply | Handled,
): ControlHandler {
  return on(control, async (context, args) => {
    const found = await guestFor(context.deps.db, scopeOf(context.place), args.guest, actorOf(context));
    return found.ok ? handler(context, found.value, args) : found.refusal;
  });
}

function showGuest({ t }: Context, guest: Guest): Reply {
  const [about, name] = [{ guest: keyOfGuest(guest) }, nameText(guest.guest)];
  const back = button(t('button-guests'), guestsControl({}));
  if (guest.person)
    return inPrivate({
      lines: [t('guest-linked', { name, member: nameText(nameOfEntrant(guest)!) })],
      rows: buttonRows([button(t('button-guest-unlink'), unlinkGuestControl(about)), back]),
    });
  return inPrivate({
    lines: [t('guest-about', { name, count: guest.entries.length })],
    rows: [
      memberPicker(t('guest-pick-member'), linkGuestControl({ ...about, user: '' })),
      ...buttonRows([button(t('button-guest-erase'), eraseGuestControl(about), 'danger'), back]),
    ],
  });
}

export const GUEST_CONTROLS: readonly ControlHandler[] = [
  on(guestsControl, (context, { page }) => showGuests(context, page)),
  onGuest(guestControl, showGuest),
  onGuest(linkGuestControl, async (context, guest) => {
    const [member] = pickedMembers(context);
    if (!member || member.isBot) return { reason: 'tournament-no-bots' };
    if (guest.person) return showGuest(context, guest);
    const person = personOfMember(member, context.t.language);
    const linked = await linkGuest(context.deps, guest, person);
    return linked.ok ? showGuest(context, { ...guest, person }) : linked.refusal;
  }),
  onGuest(unlinkGuestControl, async (context, guest) => {
    await unlinkGuest(context.deps, guest);
    return showGuest(context, { ...guest, person: null });
  }),
  onGuest(eraseGuestControl, async (context, guest, { sure }) => {
    const { deps, t } = context;
    if (guest.person) return showGuest(context, guest);
    const target = eraseGuestControl({ guest: keyOfGuest(guest), sure: 1 });
    if (!sure)
      return confirmation(
        t,
        [t('guest-erase-confirm', { name: nameText(guest.guest) })],
        button(t('button-guest-erase'), target, 'danger'),
      );
    await eraseGuest(deps, guest);
    return showGuests(context, 0, t('tournament-done'));
  }),
];

/** An official enters members and guests. */
import { ComponentType, TextInputStyle } from 'discord.js';
import type { Command, Context, Handled } from '../../src/discord/command.js';
import { button, memberPicker, MENU_LENGTH, type Row } from '../../src/discord/components.js';
import { pickedMembers, shownName } from '../../src/discord/inbound/asker.js';
import { inPrivate } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import type { Person } from '../../src/games/game.js';
import type { Translate } from '../../src/language/translate.js';
import { accept } from '../../src/rules/index.js';
import { scopeOf } from '../../src/store/place.js';
import { wrongPhase } from '../../src/tournaments/actor.js';
import { canUndoDraw } from '../../src/tournaments/decisions.js';
import { adding, entrantKey, isEntered, seedOfKey, takesEntries } from '../../src/tournaments/entries.js';
import { readGuests } from '../../src/tournaments/guest-names.js';
import { guestsIn, identitiesOf, keyOfGuest } from '../../src/tournaments/guests.js';
import {
  isOnWood,
  nameOfEntrant,
  newEntrant,
  withdrawalOf,
  type Identity,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { fieldForm } from '../shared/form.js';
import { entrantsLine } from './card.js';
import { addControl, addGuestsControl, addKnownGuestsControl, addMembersControl } from './controls.js';
import { actorOf, carryOut, forOfficials, onTournament, pagedMenu, tournamentCommand } from './handlers.js';
import { askToUndoDraw } from './officials.js';
import { backButton, startButton } from './panel.js';
import { reinstate } from './players.js';
import { asManyAsFit, titleLine } from './words.js';

const LONGEST_LIST = 4000;

/** Lets several lines of a menu be picked at once. */
function withSeveralPicks(row: Row): Row {
  const components = row.components.map((each) =>
    each.type === ComponentType.StringSelect ? { ...each, max_values: each.options.length } : each,
  );
  return { ...row, components };
}

async function showAdding(
  context: Context,
  tournament: Tournament,
  page?: number,
  ...news: (string | false)[]
): Handled {
  const { deps, place, t } = context;
  if (!takesEntries(tournament)) return wrongPhase(tournament).refusal;
  const about = { tournament: tournament.id };
  const known = isOnWood(tournament) ? await guestsIn(deps.db, scopeOf(place)) : [];
  const items = known
    .filter((guest) => !isEntered(tournament, guest))
    .map((guest) => ({
      label: guest.guest,
      target: addKnownGuestsControl({ ...about, guests: keyOfGuest(guest) }),
    }));
  return inPrivate({
    lines: [...news, titleLine(tournament, t), entrantsLine(tournament, t)],
    rows: [
      memberPicker(t('tournament-pick-members'), addMembersControl({ ...about, users: '' }), MENU_LENGTH),
      ...pagedMenu(
        t('tournament-pick-guests'),
        items,
        { page, targetOf: (to) => addControl({ ...about, page: to }) },
        t,
        isOnWood(tournament) && button(t('button-tournament-new-guests'), addGuestsControl(about), 'primary'),
        startButton(tournament, t),
        backButton(tournament, t),
      ).map(withSeveralPicks),
    ],
  });
}

function namesOf(identities: readonly Identity[], t: Translate): string {
  return asManyAsFit(
    identities.map((each) => nameText(nameOfEntrant(each)!)),
    300,
    t,
  ).join(', ');
}

async function add(context: Context, tournament: Tournament, identities: readonly Identity[]): Handled {
  const { deps, t } = context;
  // Adding someone who was withdrawn can only mean taking them back.
  const [only] = identities.length === 1 ? identities : [];
  const known = only && seedOfKey(tournament, entrantKey(only));
  if (only && known !== undefined && withdrawalOf(tournament, known))
    return reinstate(context, tournament, entrantKey(only));
  const newcomers = identities.map((identity) => newEntrant(identity, deps.random()));
  return carryOut(context, tournament, adding(actorOf(context), newcomers), (after) => {
    const added = newcomers.filter(({ lot }) => after.entrants.some((entrant) => entrant.lot === lot));
    const others = newcomers.filter((newcomer) => !added.includes(newcomer));
    return showAdding(
      context,
      after,
      0,
      added.length > 0 && t('tournament-added', { count: added.length, players: namesOf(added, t) }),
      added.length > 0 && after.phase === 'playing' && t('tournament-added-late', { round: after.round + 1 }),
      others.length > 0 && t('tournament-not-added', { players: namesOf(others, t) }),
    );
  });
}

type Member = ReturnType<typeof pickedMembers>[number];

/** A member's own language is not known until they act, so the tournament's serves. */
export function personOfMember({ userId, name, username }: Member, language: string): Person {
  return { userId, name, username, language };
}

async function addPeople(
  context: Context,
  tournament: Tournament,
  members: readonly Member[],
  guests: string | null,
): Handled {
  const { deps, place } = context;
  if (members.some(({ isBot }) => isBot)) return { reason: 'tournament-no-bots' };
  const names = guests === null ? accept([]) : readGuests(guests);
  if (!names.ok) return names.refusal;
  return add(context, tournament, [
    ...members.map((member) => ({ person: personOfMember(member, tournament.language), guest: null })),
    ...(await identitiesOf(deps.db, scopeOf(place), names.value)),
  ]);
}

export const addToTournament: Command = {
  path: 'mraha tournament add',
  options: [
    { name: 'user', type: 'user', description: 'option-added-user' },
    { name: 'guests', type: 'string', maxLength: LONGEST_LIST },
  ],
  run: tournamentCommand(
    'entries',
    forOfficials((context, tournament, options) => {
      if (!takesEntries(tournament) && canUndoDraw(tournament)) return askToUndoDraw(context, tournament);
      const [user, guests] = [options.getUser('user'), options.getString('guests')];
      if (!user && guests === null) return showAdding(context, tournament);
      const member = user && {
        userId: user.id,
        name: shownName(user, options.getMember('user')),
        username: user.username,
        isBot: user.bot,
      };
      return addPeople(context, tournament, member ? [member] : [], guests);
    }),
  ),
  controls: [
    onTournament(
      addControl,
      forOfficials((context, tournament, { page }) => showAdding(context, tournament, page)),
    ),
    onTournament(addMembersControl, (context, tournament) =>
      addPeople(context, tournament, pickedMembers(context), null),
    ),
    onTournament(addKnownGuestsControl, async (context, tournament, { guests }) => {
      const known = await guestsIn(context.deps.db, scopeOf(context.place));
      const picked = known.filter((guest) => guests.split(',').includes(keyOfGuest(guest)));
      if (picked.length === 0) return { reason: 'guest-unknown' };
      return add(
        context,
        tournament,
        picked.map(({ person, guest }) => ({ person, guest })),
      );
    }),
    onTournament(addGuestsControl, (context, tournament, { names }) => {
      const { t } = context;
      if (names !== undefined) return addPeople(context, tournament, [], names);
      return fieldForm(
        addGuestsControl({ tournament: tournament.id }),
        t('button-tournament-new-guests'),
        t('tournament-guest-names'),
        {
          style: TextInputStyle.Paragraph,
          max_length: LONGEST_LIST,
        },
      );
    }),
  ],
};

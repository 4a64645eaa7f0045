import { GuildMember, type BaseInteraction, type User } from 'discord.js';
import { translator } from '../../language/translate.js';
import { chosenLanguage } from '../../players/preferences.js';
import type { Asker, Context, Services } from '../command.js';
import { currentPlaceOf } from './place.js';

/** The name that the server shows. */
export function shownName(user: User, member?: GuildMember | { nick?: string | null } | null): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

interface PickedMember {
  readonly userId: string;
  readonly name: string;
  readonly username: string;
  readonly isBot: boolean;
}

/** Those whom the user has just chosen in a member picker. */
export function pickedMembers({ interaction }: Context): PickedMember[] {
  if (!interaction.isUserSelectMenu()) return [];
  return interaction.users.map((user) => ({
    userId: user.id,
    name: shownName(user, interaction.members.get(user.id)),
    username: user.username,
    isBot: user.bot,
  }));
}

export async function askerOf(interaction: BaseInteraction, services: Services): Promise<Asker> {
  const place = currentPlaceOf(interaction);
  const { user, member } = interaction;
  const t = translator((await chosenLanguage(services.deps, place, user.id)) ?? interaction.locale);
  return {
    place,
    t,
    person: { userId: user.id, language: t.language, name: shownName(user, member), username: user.username },
    ...services,
  };
}

/** Asks Discord for the name of someone who is known by their id alone. Null if it cannot say. */
export async function fetchName({ interaction }: Context, userId: string): Promise<string | null> {
  return (await interaction.client.users.fetch(userId).catch(() => undefined))?.displayName ?? null;
}

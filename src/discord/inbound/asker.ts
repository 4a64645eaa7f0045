import { GuildMember, type BaseInteraction } from 'discord.js';
import { translator } from '../../language/translate.js';
import { chosenLanguage } from '../../players/preferences.js';
import type { Asker, Services } from '../command.js';
import { currentPlaceOf } from './place.js';

export async function askerOf(interaction: BaseInteraction, services: Services): Promise<Asker> {
  const place = currentPlaceOf(interaction);
  const { user, member } = interaction;
  const t = translator((await chosenLanguage(services.deps, place, user.id)) ?? interaction.locale);
  const name = (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
  return {
    place,
    t,
    person: { userId: user.id, language: t.language, name, username: user.username },
    ...services,
  };
}

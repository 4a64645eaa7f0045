import { ApplicationIntegrationType, InteractionContextType, type BaseInteraction } from 'discord.js';
import { translator } from '../language/translate.js';
import type { Place } from '../sessions/place.js';
import { chosenLanguage } from '../sessions/preferences.js';
import type { Asker, Services } from './command.js';

function placeOf({ guildId, channelId, context, authorizingIntegrationOwners }: BaseInteraction): Place {
  if (channelId === null) throw new Error('an interaction came from no channel');
  const canPost =
    guildId === null
      ? context !== InteractionContextType.PrivateChannel
      : authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined;
  return { guildId, channelId, canPost };
}

export async function askerOf(interaction: BaseInteraction, services: Services): Promise<Asker> {
  const place = placeOf(interaction);
  const userId = interaction.user.id;
  const t = translator((await chosenLanguage(services.deps, place, userId)) ?? interaction.locale);
  return { ...services, place, t, person: { userId, language: t.language } };
}

import { FALLBACK_LANGUAGE, LANGUAGES, translator, type Translate } from '../language/translate.js';
import type { Channel, OpenModal, StandIn, User } from '../stand-in/index.js';
import type { Typist } from './typing/values.js';

/** The one channel that the page shows, and its two players. */
export interface Room {
  readonly discord: StandIn;
  readonly channel: Channel;
  readonly players: readonly User[];
  /** The form that each player was last shown. */
  readonly modals: Map<User, OpenModal>;
}

export function playerName(index: number, t: Translate): string {
  return t('playground-player', { number: index + 1 });
}

export function createRoom(discord: StandIn): Room {
  const t = translator(FALLBACK_LANGUAGE);
  const channel = discord.addChannel(
    discord.addServer({ name: t('playground-title') }),
    t('playground-channel'),
  );
  // Both may manage the server, so that every command can be tried.
  const players = [0, 1].map((index) =>
    discord.addUser(playerName(index, t), { permissions: ['ManageGuild'] }),
  );
  return { discord, channel, players, modals: new Map() };
}

/** One person plays both sides, so the page's language is that of both players. */
export function speak({ discord, players }: Room, t: Translate): Typist {
  const locale = t.language === 'en' ? 'en-US' : t.language;
  const people = players.map((user, index) => {
    user.locale = locale;
    user.name = playerName(index, t);
    return {
      user,
      names: [user.name, ...LANGUAGES.map((language) => playerName(index, translator(language)))],
    };
  });
  return { locale, people: [...people, { user: discord.bot, names: [discord.bot.name] }] };
}

import { FALLBACK_LANGUAGE, LANGUAGES, translator, type Translate } from '../language/translate.js';
import type { Channel, OpenModal, StandIn, User } from '../stand-in/index.js';
import type { Typist } from './typing/values.js';

/** The channel that the page shows, with its threads, and its players. */
export interface Room {
  readonly discord: StandIn;
  readonly channel: Channel;
  readonly players: readonly User[];
  /** The form that each player was last shown. */
  readonly modals: Map<User, OpenModal>;
}

/** Enough for a small cup. */
const PLAYERS = 6;

export function playerName(index: number, t: Translate): string {
  return t('playground-player', { number: index + 1 });
}

export function createRoom(discord: StandIn): Room {
  const t = translator(FALLBACK_LANGUAGE);
  const channel = discord.addChannel(
    discord.addServer({ name: t('playground-title') }),
    t('playground-channel'),
  );
  // All may manage the server, so that every command can be tried.
  const players = Array.from({ length: PLAYERS }, (_, index) =>
    discord.addUser(playerName(index, t), { permissions: ['ManageGuild'] }),
  );
  return { discord, channel, players, modals: new Map() };
}

/** The channel, then its threads. */
export function channelsOf({ discord, channel }: Room): Channel[] {
  return [channel, ...discord.threads(channel)];
}

export function findChannel({ discord, channel }: Room, id: string | undefined): Channel | undefined {
  const found = discord.channel(id ?? '');
  return found?.server === channel.server ? found : undefined;
}

/** Gives every player the page's language, with their name in it. */
export function speak({ discord, channel, players }: Room, t: Translate): Typist {
  const locale = t.language === 'en' ? 'en-US' : t.language;
  const everywhere = (name: (t: Translate) => string): string[] =>
    [t, ...LANGUAGES.map(translator)].map(name);
  const people = players.map((user, index) => {
    user.locale = locale;
    user.name = playerName(index, t);
    return { value: user, names: everywhere((t) => playerName(index, t)) };
  });
  return {
    locale,
    people: [...people, { value: discord.bot, names: [discord.bot.name] }],
    channels: [{ value: channel, names: everywhere((t) => t('playground-channel')) }],
  };
}

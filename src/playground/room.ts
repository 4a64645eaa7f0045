import { FALLBACK_LANGUAGE, LANGUAGES, translator, type Translate } from '../language/translate.js';
import type { Channel, OpenModal, StandIn, User } from '../stand-in/index.js';
import type { Typist } from './typing/values.js';

/** The channels that the page shows, and the players, who are members of every server. */
export interface Room {
  readonly discord: StandIn;
  /** One in each of two servers, so that a game across servers can be tried. */
  readonly channels: readonly Channel[];
  readonly players: readonly User[];
  /** The form that each player was last shown. */
  readonly modals: Map<User, OpenModal>;
}

/** Enough for a club's evening. */
const PLAYERS = 16;

export function playerName(index: number, t: Translate): string {
  return t('playground-player', { number: index + 1 });
}

export function channelName(index: number, t: Translate): string {
  return t('playground-channel', { number: index + 1 });
}

export function createRoom(discord: StandIn): Room {
  const t = translator(FALLBACK_LANGUAGE);
  const channels = [0, 1].map((index) =>
    discord.addChannel(discord.addServer({ name: t('playground-title') }), channelName(index, t)),
  );
  // All may manage the server, so that every command can be tried.
  const players = Array.from({ length: PLAYERS }, (_, index) =>
    discord.addUser(playerName(index, t), { permissions: ['ManageGuild'] }),
  );
  return { discord, channels, players, modals: new Map() };
}

/** Each channel, followed by its threads. */
export function channelsOf({ discord, channels }: Room): Channel[] {
  return channels.flatMap((channel) => [channel, ...discord.threads(channel)]);
}

/** Undefined for a DM, which the page does not show. */
export function findChannel({ discord }: Room, id: string | undefined): Channel | undefined {
  const found = discord.channel(id ?? '');
  return found?.server && found;
}

/** Gives every player the page's language, with their name in it. */
export function speak({ discord, channels, players }: Room, t: Translate): Typist {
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
    channels: channels.map((value, index) => ({ value, names: everywhere((t) => channelName(index, t)) })),
  };
}

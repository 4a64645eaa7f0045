/** The room, as the page is told of it. */

import { FALLBACK_LANGUAGE, LANGUAGES, translator } from '../language/translate.js';
import { MAX_FILE_BYTES, type Attachment, type Channel, type Message } from '../stand-in/index.js';
import {
  WORDS,
  type ChannelView,
  type FileView,
  type MessageView,
  type Setup,
  type Translation,
} from './page/protocol.js';
import { channelName, playerName, type Room } from './room.js';

const IMAGE_HEADER_BYTES = 24;

/** Read from the file's header, so that the page can keep room for a picture before it loads. */
function dimensionsOf({ contentType, bytes }: Attachment): FileView['dimensions'] {
  if (bytes.length < IMAGE_HEADER_BYTES) return undefined;
  if (contentType === 'image/png') return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  if (contentType === 'image/gif') return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
  return undefined;
}

export function channelView({ id, name, parent }: Channel): ChannelView {
  return { id, name, parentId: parent?.id };
}

export function messageView({ cause, attachments, ...message }: Message): MessageView {
  const { id, channelId } = message;
  return {
    ...message,
    command: cause?.command ? { userId: cause.user.id, path: cause.command } : undefined,
    files: attachments.map((file) => ({
      name: file.name,
      url: `/files/${channelId}/${id}/${file.id}`,
      size: file.size,
      description: file.description,
      dimensions: dimensionsOf(file),
    })),
  };
}

/** Everything the page says of its own, in every language, so that switching needs no request. */
export function setupOf({ discord, channels, players }: Room): Setup {
  function translation(language: string): Translation {
    const t = translator(language);
    const facts = { name: '{name}', megabytes: MAX_FILE_BYTES / 2 ** 20 };
    return {
      language,
      name: t('language-name'),
      words: Object.fromEntries(
        WORDS.map((word) => [word, t(`playground-${word}`, facts)]),
      ) as Translation['words'],
      players: players.map(({ id }, index) => ({ id, name: playerName(index, t) })),
      channels: channels.map(({ id }, index) => ({
        id,
        name: channelName(index, t),
        welcome: t('playground-welcome', { number: index + 1 }),
      })),
    };
  }
  const others = LANGUAGES.filter((language) => language !== FALLBACK_LANGUAGE);
  return {
    bot: { id: discord.bot.id, name: discord.bot.name },
    channelId: channels[0]!.id,
    maxFileBytes: MAX_FILE_BYTES,
    translations: [translation(FALLBACK_LANGUAGE), ...others.map(translation)],
  };
}

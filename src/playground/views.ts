/** The room, as the page is told of it. */

import { ButtonStyle, ComponentType, TextInputStyle } from 'discord.js';
import { FALLBACK_LANGUAGE, LANGUAGES, translator, type Translate } from '../language/translate.js';
import {
  MAX_FILE_BYTES,
  type Attachment,
  type Button,
  type Channel,
  type Menu,
  type Message,
  type OpenModal,
} from '../stand-in/index.js';
import {
  WORDS,
  type ButtonView,
  type ChannelView,
  type FileView,
  type MenuView,
  type MessageView,
  type ModalView,
  type Player,
  type Setup,
  type Translation,
} from './page/protocol.js';
import { playerName, type Room } from './room.js';

const IMAGE_HEADER_BYTES = 24;

/** Read from the file's header, so that the page can keep room for a picture before it loads. */
function dimensionsOf({ contentType, bytes }: Attachment): FileView['dimensions'] {
  if (bytes.length < IMAGE_HEADER_BYTES) return undefined;
  if (contentType === 'image/png') return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  if (contentType === 'image/gif') return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
  return undefined;
}

function labelOf({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function controlView(control: Button | Menu): ButtonView | MenuView {
  const disabled = control.disabled ?? false;
  if (control.type === ComponentType.Button) {
    const style = ButtonStyle[control.style].toLowerCase();
    return {
      kind: 'button',
      id: control.custom_id,
      url: control.url,
      label: labelOf(control),
      style,
      disabled,
    };
  }
  const options = control.options.map((option) => ({
    label: labelOf(option),
    description: option.description,
    value: option.value,
    chosen: option.default ?? false,
  }));
  return { kind: 'menu', id: control.custom_id, placeholder: control.placeholder, options, disabled };
}

export function channelView({ id, name }: Channel): ChannelView {
  return { id, name };
}

export function messageView(message: Message): MessageView {
  const { id, channelId, content, privateTo, pinged, loading, createdAt, revision, cause } = message;
  return {
    id,
    channelId,
    content,
    privateTo,
    pinged,
    loading,
    createdAt,
    revision,
    command: cause?.command ? { userId: cause.user.id, path: cause.command } : undefined,
    rows: message.components.map((row) => row.components.map(controlView)),
    files: message.attachments.map((file) => ({
      name: file.name,
      url: `/files/${channelId}/${id}/${file.id}`,
      size: file.size,
      description: file.description,
      dimensions: dimensionsOf(file),
    })),
  };
}

export function modalView({ title, fields }: OpenModal): ModalView {
  return {
    title,
    fields: fields.map((field) => ({
      id: field.custom_id,
      label: field.label,
      description: field.description,
      placeholder: field.placeholder,
      value: field.value,
      multiline: field.style === TextInputStyle.Paragraph,
      required: field.required,
      minLength: field.min_length,
      maxLength: field.max_length,
    })),
  };
}

function playerOf(id: string, index: number, t: Translate): Player {
  const name = playerName(index, t);
  const other = playerName(index === 0 ? 1 : 0, t);
  return {
    id,
    name,
    used: t('playground-used', { name }),
    called: t('playground-called', { name }),
    switchTo: t('playground-switch-to', { name }),
    starters: [
      { command: t('playground-learn'), purpose: t('playground-learn-purpose') },
      { command: t('playground-play'), purpose: t('playground-play-purpose') },
      { command: t('playground-challenge', { other }), purpose: t('playground-challenge-purpose') },
      { command: t('playground-cup'), purpose: t('playground-cup-purpose') },
      { command: t('playground-help'), purpose: t('playground-help-purpose') },
    ],
  };
}

/** Everything the page says of its own, in every language, so that switching needs no request. */
export function setupOf({ discord, channel, players }: Room): Setup {
  function translation(language: string): Translation {
    const t = translator(language);
    const named = players.map(({ id }, index) => playerOf(id, index, t));
    const words = WORDS.map((word) => [
      word,
      t(`playground-${word}`, { megabytes: MAX_FILE_BYTES / 2 ** 20 }),
    ]);
    return {
      language,
      name: t('language-name'),
      words: Object.fromEntries(words) as Translation['words'],
      players: named,
    };
  }
  const others = LANGUAGES.filter((language) => language !== FALLBACK_LANGUAGE);
  return {
    bot: { id: discord.bot.id, name: discord.bot.name },
    channelId: channel.id,
    maxFileBytes: MAX_FILE_BYTES,
    translations: [translation(FALLBACK_LANGUAGE), ...others.map(translation)],
  };
}

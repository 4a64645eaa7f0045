import { FALLBACK_LANGUAGE, LANGUAGES, translator, type Translate } from '../language/translate.js';
import { MAX_FILE_BYTES } from '../stand-in/index.js';
import type { Player, Setup, Translation, Words } from './page/protocol.js';
import { playerName, type Room } from './room.js';

function wordsOf(t: Translate): Words {
  return {
    title: t('playground-title'),
    channel: t('playground-channel'),
    channels: t('playground-channels'),
    unknownChannel: t('playground-unknown-channel'),
    message: t('playground-message'),
    open: t('playground-open'),
    gone: t('playground-not-offered'),
    app: t('playground-app'),
    playingAs: t('playground-playing-as'),
    language: t('playground-language'),
    welcome: t('playground-welcome'),
    command: t('playground-command'),
    placeholder: t('playground-placeholder'),
    suggestions: t('playground-suggestions'),
    send: t('playground-send'),
    attach: t('playground-attach'),
    private: t('playground-private'),
    thinking: t('playground-thinking'),
    choose: t('playground-choose'),
    submit: t('playground-submit'),
    cancel: t('playground-cancel'),
    offline: t('playground-offline'),
    tooLarge: t('playground-too-large', { megabytes: MAX_FILE_BYTES / 2 ** 20 }),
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
    return { language, name: t('language-name'), words: wordsOf(t), players: named };
  }
  const others = LANGUAGES.filter((language) => language !== FALLBACK_LANGUAGE);
  return {
    bot: { id: discord.bot.id, name: discord.bot.name },
    channelId: channel.id,
    maxFileBytes: MAX_FILE_BYTES,
    translations: [translation(FALLBACK_LANGUAGE), ...others.map(translation)],
  };
}

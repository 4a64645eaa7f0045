import { FALLBACK_LANGUAGE, LANGUAGES, translator, type Translate } from '../language/translate.js';
import { MAX_FILE_BYTES } from '../stand-in/index.js';
import { WORDS, type Player, type Setup, type Translation } from './page/protocol.js';
import { playerName, type Room } from './room.js';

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

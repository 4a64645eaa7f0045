import type { Translate } from '../../src/language/translate.js';
import type { Title } from '../../src/players/profile.js';
import { writeName } from '../tournaments/messages/words.js';

const TITLES_SHOWN = 5;

/** A profile's line of medals. */
export function titlesLine(titles: readonly Title[], t: Translate): string | false {
  const shown = titles
    .slice(0, TITLES_SHOWN)
    .map(({ medal, name }) => t('tournament-medal', { rank: medal, holder: writeName(name) }));
  const others =
    titles.length > TITLES_SHOWN ? [t('tournament-more', { count: titles.length - TITLES_SHOWN })] : [];
  return titles.length > 0 && t('tournament-titles', { titles: [...shown, ...others].join(' · ') });
}

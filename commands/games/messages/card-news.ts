import type { Drawer } from '../../../src/discord/outbound/news.js';
import { findChallenge } from '../../../src/games/challenges.js';
import { gameById } from '../../../src/games/find.js';
import { translator } from '../../../src/language/translate.js';
import { chosenLanguage } from '../../../src/players/preferences.js';
import { challengeView, gameCardView } from './card.js';

/** A challenge, or the game that it has become. */
export const drawCard: Drawer = async (deps, id) => {
  const challenge = await findChallenge(deps, id);
  if (challenge) {
    const { place, challenger, opponentId, state } = challenge;
    const t = translator(
      (opponentId && (await chosenLanguage(deps, place, opponentId))) ?? challenger.language,
    );
    const isOpen = state === 'open';
    return { view: challengeView(challenge, t), method: isOpen ? 'edit' : 'edit-only', isFinal: !isOpen };
  }
  const found = await gameById(deps, id);
  if (!found.ok) return undefined;
  const { thread, ending } = found.value;
  const isFinal = thread === 'opened' ? ending !== null : thread !== 'wanted';
  return { view: gameCardView(found.value), method: 'edit-only', isFinal };
};

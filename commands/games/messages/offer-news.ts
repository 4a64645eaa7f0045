import type { Drawer } from '../../../src/discord/outbound/news.js';
import { gameById } from '../../../src/games/find.js';
import { readOfferId } from '../../../src/games/subjects.js';
import { offerView } from './offer.js';

export const drawOffer: Drawer = async (deps, id) => {
  const { gameId, number } = readOfferId(id);
  const found = await gameById(deps, gameId);
  const offer = found.ok ? found.value.offers.latest.find((made) => made.number === number) : undefined;
  if (!found.ok || !offer) return undefined;
  const isOpen = offer.state === 'open';
  return { view: offerView(found.value, offer), method: isOpen ? 'edit' : 'edit-only', isFinal: !isOpen };
};

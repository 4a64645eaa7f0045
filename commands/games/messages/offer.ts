import { userMention } from 'discord.js';
import { button, buttonRows } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import type { Drawer } from '../../../src/discord/outbound/news.js';
import { quoted } from '../../../src/discord/text.js';
import { gameById } from '../../../src/games/find.js';
import type { Offer, SeatedGame } from '../../../src/games/game.js';
import { movesToUndo } from '../../../src/games/offers.js';
import { readOfferId, readScreen } from '../../../src/games/screens.js';
import { opponent, writeMove } from '../../../src/rules/index.js';
import { listed } from '../../shared/words.js';
import { answerOfferControls } from '../controls.js';
import { languageFor, seatName } from './names.js';

/** For the player who has to answer, unless the `reader` is the one who asked. */
export function offerView(
  game: SeatedGame,
  { kind, by, number, state, undone }: Offer,
  reader = opponent(by),
): WordedView {
  const other = game.seats[opponent(by)];
  const t = languageFor(game, reader);
  const moves = state === 'open' ? movesToUndo(game, by).map(writeMove) : undone;
  const facts = {
    asker: seatName(game.seats[by], t),
    other:
      state === 'open' && reader !== by && other.kind === 'person'
        ? userMention(other.userId)
        : seatName(other, t),
    count: moves.length,
    moves: listed(moves.map(quoted), t),
  };
  if (state !== 'open') return { t, lines: [t(`offer-${kind}-${state}`, facts)] };
  const answer = answerOfferControls[kind];
  const no = answer({ game: game.id, number, reply: 'no' });
  if (reader === by)
    return {
      t,
      lines: [t(`offer-${kind}-made`, facts)],
      rows: buttonRows([button(t('button-withdraw-offer'), no)]),
    };
  return {
    t,
    lines: [t(`offer-${kind}`, facts), `-# ${t('offer-footer')}`],
    rows: buttonRows([
      button(t(`button-accept-${kind}`, facts), answer({ game: game.id, number, reply: 'yes' }), 'success'),
      button(t('button-play-on'), no),
    ]),
    ping: other.kind === 'person' ? [other.userId] : [],
  };
}

export const drawOffer: Drawer = async (deps, id, to) => {
  const screen = readScreen(to.screen);
  const { gameId, number } = readOfferId(id);
  const found = await gameById(deps, gameId);
  const offer = found.ok ? found.value.offers.latest.find((made) => made.number === number) : undefined;
  if (!found.ok || !offer) return undefined;
  const isOpen = offer.state === 'open';
  return {
    view: offerView(found.value, offer, screen.kind === 'seat' ? screen.side : undefined),
    method: isOpen ? 'edit' : 'edit-only',
    isFinal: !isOpen,
  };
};

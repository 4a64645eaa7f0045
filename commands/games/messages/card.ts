/** The message of a challenge, which goes on as the card of its game. */
import { channelMention } from 'discord.js';
import { button, buttonRows } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import type { Drawer } from '../../../src/discord/outbound/news.js';
import { relativeTime } from '../../../src/discord/text.js';
import type { Challenge } from '../../../src/games/challenge-row.js';
import { CHALLENGE_LIFE, findChallenge } from '../../../src/games/challenges.js';
import { gameById } from '../../../src/games/find.js';
import type { SeatedGame } from '../../../src/games/game.js';
import type { Terms } from '../../../src/games/start.js';
import { translator, type Translate } from '../../../src/language/translate.js';
import { chosenLanguage } from '../../../src/players/preferences.js';
import { paceName } from '../../shared/words.js';
import { acceptControl, declineControl, withdrawControl } from '../controls.js';
import { endingLine } from './ending.js';
import { languageFor, personName, seatName } from './names.js';

function termsLine({ start, pace, rated }: Pick<Terms, 'start' | 'pace' | 'rated'>, t: Translate): string {
  const rules = t('terms-rules', { rules: t(`rules-${start.rules}`) });
  return [rules, paceName(pace, t), t(rated ? 'terms-rated' : 'terms-unrated')].join(' · ');
}

export function challengeView(challenge: Challenge, t: Translate): WordedView {
  const { id, challenger, opponentId, opponentName, terms, state, repeated, confirms, createdAt } = challenge;
  const ping = opponentId && state === 'open' && !repeated ? [opponentId] : [];
  const names = {
    challenger: personName(challenger),
    opponent: personName({ userId: opponentId ?? '', name: ping.length > 0 ? null : opponentName }),
  };
  if (state !== 'open') return { t, lines: [t(`challenge-${state}`, names)] };
  const kind = confirms ? 'confirm' : terms.rematchOf ? 'rematch' : opponentId ? 'direct' : 'open';
  return {
    t,
    lines: [
      t(`challenge-${kind}`, names),
      `${termsLine(terms, t)} · ${t(`terms-first-${terms.first}`, names)}`,
      !challenge.place.canPost && `-# ${t('cannot-remind')}`,
      `-# ${t('challenge-footer', { time: relativeTime(createdAt + CHALLENGE_LIFE) })}`,
    ],
    scene: {
      position: terms.start,
      bottom: terms.start.toMove,
      playable: [],
      caption: t('challenge-caption'),
    },
    rows: buttonRows([
      button(t(confirms ? 'button-begin' : 'button-accept'), acceptControl({ challenge: id }), 'success'),
      opponentId !== null && button(t('button-decline'), declineControl({ challenge: id })),
      button(t('button-withdraw'), withdrawControl({ challenge: id })),
    ]),
    ping,
  };
}

function gameCardView(game: SeatedGame): WordedView {
  const { seats, history, place, thread, ending } = game;
  const t = languageFor(game, 'south');
  const link = thread === 'opened' && channelMention(place.channelId);
  return {
    t,
    lines: [
      t('card-players', { south: seatName(seats.south, t), north: seatName(seats.north, t) }),
      `-# ${termsLine({ ...game, start: history.positions[0]! }, t)}`,
      link && ending && endingLine(game, ending, t),
      link && t(ending ? 'card-was-in' : 'card-is-in', { link }),
      !place.canPost && !ending && `-# ${t('cannot-remind')}`,
      thread === 'refused' && `-# ${t('threads-missing')}`,
    ],
  };
}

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

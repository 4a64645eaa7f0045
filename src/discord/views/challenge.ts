import { userMention } from 'discord.js';
import type { Translate } from '../../language/translate.js';
import { CHALLENGE_LIFE, type Challenge } from '../../sessions/challenges.js';
import { storedStart } from '../../sessions/session-row.js';
import { button, buttonRows } from '../controls.js';
import type { View } from '../view.js';
import { relativeTime } from './words.js';

function termsLine({ terms, challenger }: Challenge, t: Translate): string {
  return [
    t('terms-rules', { rules: t(`rules-${terms.start.rules}`) }),
    t(`pace-${terms.pace}`),
    t(terms.rated ? 'terms-rated' : 'terms-unrated'),
    t(`terms-first-${terms.first}`, { challenger: userMention(challenger.userId) }),
  ].join(' · ');
}

export function challengeView(challenge: Challenge, t: Translate): View {
  const { id, challenger, opponentId, terms, createdAt } = challenge;
  const kind = terms.rematchOf ? 'rematch' : opponentId ? 'direct' : 'open';
  const names = { challenger: userMention(challenger.userId), opponent: userMention(opponentId ?? '') };
  return {
    t,
    lines: [
      t(`challenge-${kind}`, names),
      termsLine(challenge, t),
      `-# ${t('challenge-footer', { time: relativeTime(createdAt + CHALLENGE_LIFE) })}`,
    ],
    // Nobody should accept a set position unseen.
    scene:
      storedStart(terms.start) === null ? undefined : { position: terms.start, bottom: terms.start.toMove },
    rows: buttonRows([
      button(t('button-accept'), ['accept', id], 'success'),
      opponentId !== null && button(t('button-decline'), ['decline', id]),
      button(t('button-withdraw'), ['withdraw', id]),
    ]),
  };
}

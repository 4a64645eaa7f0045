import { userMention } from 'discord.js';
import type { Context, Control, Handled, Options } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/controls.js';
import { challengeView } from '../../src/discord/views/challenge.js';
import { linkTo } from '../../src/discord/views/words.js';
import { translator } from '../../src/language/translate.js';
import {
  acceptChallenge,
  closeChallenge,
  issueChallenge,
  noteChallengePosted,
  openChallengeById,
  openChallengesIn,
  type Challenge,
} from '../../src/sessions/challenges.js';
import { chosenLanguage } from '../../src/sessions/preferences.js';
import type { Terms } from '../../src/sessions/start.js';
import { showSaved } from './games.js';

type ChallengeHandler = (context: Context, challenge: Challenge) => Handled;

export async function postChallenge(context: Context, opponentId: string | null, terms: Terms): Handled {
  const { deps, courier, answer, place, person, t } = context;
  const issued = await issueChallenge(deps, { place, challenger: person, opponentId, terms });
  if (!issued.ok) return issued.refusal;
  const { challenge, novelty, replacedMessageId } = issued.value;
  if (novelty === 'unchanged') {
    const lines = [t('challenge-still-open', { link: linkTo(place, challenge.messageId) })];
    await answer.privately({
      lines,
      rows: buttonRows([button(t('button-withdraw'), ['withdraw', challenge.id])]),
    });
    return;
  }

  const language = opponentId && (await chosenLanguage(deps, place, opponentId));
  const ping = opponentId && novelty === 'new' ? [opponentId] : [];
  const posted = await answer.publicly({
    ...challengeView(challenge, language ? translator(language) : t),
    ping,
  });
  if (posted.isPrivate) {
    await closeChallenge(deps, challenge, person.userId);
    return { reason: 'replies-hidden' };
  }
  courier.remember(posted);
  await noteChallengePosted(deps, challenge, posted.id);
  if (replacedMessageId) courier.tidy(place, replacedMessageId, { t, lines: [t('challenge-replaced')] });
}

export async function takeUp(context: Context, challenge: Challenge): Handled {
  const { deps, person, t } = context;
  const names = {
    challenger: userMention(challenge.challenger.userId),
    opponent: userMention(person.userId),
  };
  return showSaved(context, await acceptChallenge(deps, challenge, person, t('challenge-accepted', names)));
}

export function challengeControl(handler: ChallengeHandler): Control {
  return async (context, id) => {
    const challenge = await openChallengeById(context.deps, id);
    return challenge.ok ? handler(context, challenge.value) : challenge.refusal;
  };
}

/**
 * Runs `handler` on the challenge that a command means: one addressed to the user, or failing that one
 * that `isOtherwiseMeant`. The option `user` tells several apart.
 */
export async function withMeantChallenge(
  context: Context,
  options: Options,
  isOtherwiseMeant: (challenge: Challenge) => boolean,
  handler: ChallengeHandler,
): Handled {
  const named = options.getUser('user')?.id;
  const open = (await openChallengesIn(context.deps, context.place)).filter(
    ({ challenger, opponentId }) => !named || named === challenger.userId || named === opponentId,
  );
  const addressed = open.filter(({ opponentId }) => opponentId === context.person.userId);
  const [challenge, ...others] = addressed.length > 0 ? addressed : open.filter(isOtherwiseMeant);
  if (!challenge) return { reason: 'no-challenge' };
  return others.length > 0 ? { reason: 'several-challenges' } : handler(context, challenge);
}

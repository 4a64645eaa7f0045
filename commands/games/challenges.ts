import { on, type Context, type ControlHandler, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Control } from '../../src/discord/control.js';
import { hasCommandsWithoutBot } from '../../src/discord/inbound/place.js';
import { inviteLink } from '../../src/discord/invite.js';
import type { Challenge } from '../../src/games/challenge-row.js';
import {
  acceptChallenge,
  closeChallenge,
  issueChallenge,
  openChallengeById,
} from '../../src/games/challenges.js';
import type { Terms } from '../../src/games/start.js';
import { cardOf } from '../../src/games/subjects.js';
import { withdrawControl } from './controls.js';
import { closeClicked } from './delivered.js';
import { drawCard } from './messages/card-news.js';
import { linkTo } from './messages/links.js';
import { showSaved } from './showing.js';

export async function postChallenge(context: Context, opponentId: string | null, terms: Terms): Handled {
  const { deps, outbox, interaction, answer, place, person, t } = context;
  const issued = await issueChallenge(deps, place, { challenger: person, opponentId, terms });
  if (!issued.ok) return issued.refusal;
  const { challenge, isNew } = issued.value;
  if (!isNew) {
    return void (await answer.privately({
      lines: [t('challenge-still-open', { link: await linkTo(deps, cardOf(challenge), place) })],
      rows: buttonRows([button(t('button-withdraw'), withdrawControl({ challenge: challenge.id }))]),
    }));
  }
  const posted = await outbox.answerWith(cardOf(challenge), answer.publicly);
  if (posted && hasCommandsWithoutBot(interaction))
    await answer.privately({ lines: [t('bot-not-member', { link: inviteLink(interaction.applicationId) })] });
  if (!posted?.onlyTo) return;
  await closeChallenge(deps, challenge, person.userId);
  return { reason: 'replies-hidden' };
}

export async function beginGame(context: Context, challenge: Challenge): Handled {
  return showSaved(context, await acceptChallenge(context.deps, context.place, challenge, context.person));
}

/** Handles a control that names a challenge, for as long as that is open. */
export function onChallenge(
  control: Control<never, { challenge: string }>,
  handler: (context: Context, challenge: Challenge) => Handled,
): ControlHandler {
  return on(control, async (context, args) => {
    const challenge = await openChallengeById(context.deps, args.challenge);
    if (challenge.ok) return handler(context, challenge.value);
    await closeClicked(context, cardOf({ id: args.challenge }), drawCard);
    return challenge.refusal;
  });
}

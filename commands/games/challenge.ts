import { InteractionContextType } from 'discord.js';
import type { Command, Context, Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { shownName } from '../../src/discord/inbound/asker.js';
import { hasCommandsWithoutBot } from '../../src/discord/inbound/place.js';
import { inviteLink } from '../../src/discord/invite.js';
import { changed, later, privately } from '../../src/discord/reply.js';
import { closeChallenge, issueChallenge, rematchTerms, type Issued } from '../../src/games/challenges.js';
import type { Person } from '../../src/games/game.js';
import type { Attempt } from '../../src/games/refusals.js';
import { cardOf } from '../../src/games/screens.js';
import type { Terms } from '../../src/games/start.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import {
  firstIn,
  firstOption,
  paceIn,
  paceOption,
  positionOption,
  rulesOption,
  startIn,
} from '../shared/options.js';
import { rematchControl, withdrawControl } from './controls.js';
import { linkTo } from './messages/links.js';
import { beginAgainstComputer, playComputer } from './play.js';
import { showGame } from './showing.js';
import { roomFor } from './threads.js';
import { onGame } from './which-game.js';

/** With no opponent, anyone in the channel may accept. */
export async function postChallenge(
  context: Context,
  opponent: Pick<Person, 'userId' | 'name'> | null,
  terms: Terms,
): Handled {
  const room = await roomFor(context, terms.thread, 'person');
  const named = { opponentId: opponent?.userId ?? null, opponentName: opponent?.name ?? null };
  return showIssued(
    context,
    await issueChallenge(context.deps, room, { challenger: context.person, ...named, terms }),
  );
}

export async function showIssued(context: Context, issued: Attempt<Issued>): Handled {
  const { deps, interaction, place, person, t } = context;
  if (!issued.ok) return issued.refusal;
  if (issued.value.kind === 'begun') return showGame(context, issued.value.game);
  const { kind, challenge } = issued.value;
  if (kind === 'standing')
    return privately({
      lines: [t('challenge-still-open', { link: await linkTo(deps, cardOf(challenge), place) })],
      rows: buttonRows([button(t('button-withdraw'), withdrawControl({ challenge: challenge.id }))]),
    });
  return [
    changed(
      cardOf(challenge),
      challenge.place.channelId === place.channelId ? undefined : { lines: [t('challenge-to-confirm')] },
    ),
    hasCommandsWithoutBot(interaction) &&
      privately({ lines: [t('bot-not-member', { link: inviteLink(interaction.applicationId) })] }),
    later(async (mishap) => {
      if (mishap !== 'private') return undefined;
      await closeChallenge(deps, challenge, person.userId);
      return { reason: 'replies-hidden' };
    }),
  ];
}

export const challenge: Command = {
  path: 'mraha challenge',
  options: [
    { name: 'user', type: 'user', description: 'option-opponent' },
    rulesOption,
    firstOption,
    paceOption,
    { name: 'rated', type: 'boolean' },
    positionOption,
    { name: 'thread', type: 'boolean' },
  ],

  async run(context, options) {
    const { deps, place, interaction } = context;
    const user = options.getUser('user');
    if (user?.id === interaction.client.user.id) return playComputer(context, options);
    if (user?.bot) return { reason: 'challenge-bot' };
    if (interaction.context === InteractionContextType.BotDM) return { reason: 'challenge-in-bot-dm' };
    const start = await startIn(context, options);
    if (!start.ok) return start.refusal;
    return postChallenge(
      context,
      user && { userId: user.id, name: shownName(user, options.getMember('user')) },
      {
        start: start.value,
        first: firstIn(options),
        pace: paceIn(options) ?? (await defaultsOf(deps, place.guildId)).pace,
        rated: options.getBoolean('rated') ?? true,
        thread: options.getBoolean('thread'),
        rematchOf: null,
      },
    );
  },

  controls: [
    onGame(rematchControl, async (context, game) => {
      const rematch = await rematchTerms(context.deps, game, context.person.userId);
      if (!rematch.ok) return rematch.refusal;
      const { terms, rival } = rematch.value;
      return rival.kind === 'person'
        ? postChallenge(context, rival, terms)
        : beginAgainstComputer(context, { ...terms, strength: rival });
    }),
  ],
};

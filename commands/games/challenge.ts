import { InteractionContextType } from 'discord.js';
import type { Command } from '../../src/discord/command.js';
import { planRematch } from '../../src/games/rematch.js';
import { startAgainstComputer } from '../../src/games/start.js';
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
import { beginGame, postChallenge } from './challenges.js';
import { rematchControl } from './controls.js';
import { playComputer } from './play.js';
import { showSaved } from './showing.js';
import { onGame } from './which-game.js';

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
    return postChallenge(context, user?.id ?? null, {
      start: start.value,
      first: firstIn(options),
      pace: paceIn(options) ?? (await defaultsOf(deps, place.guildId)).pace,
      rated: options.getBoolean('rated') ?? true,
      thread: options.getBoolean('thread'),
      rematchOf: null,
    });
  },

  controls: [
    onGame(rematchControl, async (context, game) => {
      const { deps, place, person } = context;
      const planned = await planRematch(deps, game, person.userId);
      if (!planned.ok) return planned.refusal;
      const plan = planned.value;
      if (plan.kind === 'accept') return beginGame(context, plan.challenge);
      if (plan.kind === 'challenge') return postChallenge(context, plan.opponentId, plan.terms);
      return showSaved(
        context,
        await startAgainstComputer(deps, place, person, { ...plan.terms, level: plan.level }),
      );
    }),
  ],
};

import { InteractionContextType } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { buttonRows } from '../../src/discord/components.js';
import { inPrivate } from '../../src/discord/reply.js';
import { progressOf } from '../../src/home/next-step.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { nextStep } from '../players/next-step.js';
import { homeView } from './card.js';
import { commandListControl, homeButton, homeControl } from './controls.js';
import { showGuide } from './guides.js';
import { INVITE_CONTROLS } from './invite.js';

async function showHome({ deps, interaction, place, person, t }: Context): Handled {
  const { rules } = await defaultsOf(deps, place.guildId);
  const next = nextStep(await progressOf(deps, person.userId), t);
  const lines = [t('home'), `**${next.sentence}**`];
  const hasCompany = interaction.context !== InteractionContextType.BotDM;
  return inPrivate(homeView({ lines, next: next.activity, rules, hasCompany, extras: [] }, t));
}

export const help: Command = {
  path: 'mraha help',
  run: showHome,
  controls: [
    on(homeControl, showHome),
    on(commandListControl, ({ t }) =>
      inPrivate({ lines: [t('command-list')], rows: buttonRows([homeButton(t)]) }),
    ),
    ...INVITE_CONTROLS,
    showGuide,
  ],
};

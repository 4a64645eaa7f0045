import { channelMention } from 'discord.js';
import { on, type Command, type Context, type Handled, type Option } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { inPrivate } from '../../src/discord/reply.js';
import { translator } from '../../src/language/translate.js';
import { puzzleChannelOf, startDailyPuzzles, stopDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { defaultsOf, setDefaults, THREAD_SETTINGS } from '../../src/servers/defaults.js';
import { stopPuzzlesControl } from '../puzzles/controls.js';
import { forManagers } from '../shared/managers.js';
import {
  choiceIn,
  languageIn,
  languageOption,
  paceIn,
  paceOption,
  rulesIn,
  rulesOption,
} from '../shared/options.js';

const threadsOption: Option = { name: 'threads', type: 'string', choices: THREAD_SETTINGS };
const puzzlesOption: Option = { name: 'puzzles', type: 'channel' };

function botCanPostIn({ interaction: { guild } }: Context, channelId: string): boolean {
  const bot = guild?.members.me;
  const permissions = bot && guild.channels.cache.get(channelId)?.permissionsFor(bot);
  return permissions?.has(['ViewChannel', 'SendMessages']) ?? false;
}

async function showDefaults({ deps, place, t }: Context, guildId: string): Handled {
  const { rules, pace, language, threads } = await defaultsOf(deps, guildId);
  const puzzles = await puzzleChannelOf(deps, guildId);
  const facts = {
    rules: t(`rules-${rules}`),
    pace: t(`pace-${pace}`),
    language: language ? translator(language)('language-name') : t('language-auto'),
    threads: t(`threads-${threads}`),
  };
  return inPrivate({
    lines: [
      t('admin-defaults', facts),
      puzzles ? t('admin-puzzles', { channel: channelMention(puzzles) }) : t('admin-no-puzzles'),
      threads !== 'never' && place.threads === 'denied' && t('threads-missing'),
    ],
    rows: buttonRows([puzzles !== undefined && button(t('button-stop-puzzles'), stopPuzzlesControl({}))]),
  });
}

export const defaults: Command = {
  path: 'mraha-admin defaults',
  options: [rulesOption, paceOption, languageOption, threadsOption, puzzlesOption].map((option) => ({
    ...option,
    description: `option-default-${option.name}`,
  })),
  run: forManagers(async (context, options, guildId) => {
    const { deps, place } = context;
    const channelId = options.getChannel('puzzles')?.id;
    if (channelId) {
      if (!botCanPostIn(context, channelId))
        return { reason: 'puzzle-channel', channel: channelMention(channelId) };
      await startDailyPuzzles(deps, { guildId, channelId, shardKey: place.shardKey });
    }
    await setDefaults(deps, guildId, {
      rules: rulesIn(options),
      pace: paceIn(options),
      language: languageIn(options),
      threads: choiceIn(options, 'threads', THREAD_SETTINGS),
    });
    return showDefaults(context, guildId);
  }),
  controls: [
    on(
      stopPuzzlesControl,
      forManagers(async (context, _args, guildId) => {
        await stopDailyPuzzles(context.deps, guildId);
        return showDefaults(context, guildId);
      }),
    ),
  ],
};

/** What a manager can set, by the options of a command or by menus. */
import { channelMention } from 'discord.js';
import { on, type Command, type Context, type Handled, type Option } from '../../src/discord/command.js';
import { actionMenu, button, buttonRows, MENU_LENGTH, menuRows } from '../../src/discord/components.js';
import { inPrivate, type Reply } from '../../src/discord/reply.js';
import { PACE_IDS, type Pace } from '../../src/games/paces.js';
import { LANGUAGES, type Translate } from '../../src/language/translate.js';
import { cancelSearchesIn } from '../../src/lobby/hooks.js';
import { puzzleChannelOf, startDailyPuzzles, stopDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { RULESET_IDS } from '../../src/rules/index.js';
import { defaultsOf, setDefaults, THREAD_SETTINGS } from '../../src/servers/defaults.js';
import {
  readTimeZone,
  timeZonesLike,
  USUAL_TIME_ZONES,
  zoneName,
  zoneWithClock,
} from '../../src/servers/time-zones.js';
import { stopPuzzlesControl } from '../puzzles/controls.js';
import { forManagers } from '../shared/managers.js';
import { AUTOMATIC, languageLabel, languageOption, paceOption, rulesOption } from '../shared/options.js';
import { paceName } from '../shared/words.js';
import { homeButton, SERVER_SETTINGS, serverSettingsControl, type ServerSetting } from './controls.js';

/** Values as they are typed or picked. The value of `puzzles` is a channel's id, or `NOWHERE`. */
type Values = Partial<Record<ServerSetting, string>>;

const NOWHERE = 'nowhere';

const threadsOption: Option = { name: 'threads', type: 'string', choices: THREAD_SETTINGS };

function labelOf(setting: ServerSetting, value: string, t: Translate): string {
  if (setting === 'timezone') return zoneName(value);
  if (setting === 'language') return languageLabel(value, t);
  if (setting === 'pace') return paceName(value as Pace, t);
  if (setting !== 'puzzles') return t(`${setting}-${value}`);
  return t(value === NOWHERE ? 'puzzles-nowhere' : 'puzzles-here');
}

function choicesOf(setting: ServerSetting, { place }: Context): readonly string[] {
  return {
    rules: RULESET_IDS,
    pace: PACE_IDS,
    language: [...LANGUAGES, AUTOMATIC],
    threads: THREAD_SETTINGS,
    timezone: USUAL_TIME_ZONES,
    lobby: ['true', 'false'],
    puzzles: [place.parentId ?? place.channelId, NOWHERE],
  }[setting];
}

function botCanPostIn({ interaction: { guild } }: Context, channelId: string): boolean {
  const bot = guild?.members.me;
  const permissions = bot && guild.channels.cache.get(channelId)?.permissionsFor(bot);
  return permissions?.has(['ViewChannel', 'SendMessages']) ?? false;
}

async function showSettings({ deps, place, t }: Context, guildId: string): Handled {
  const { rules, pace, language, threads, timeZone, lobby } = await defaultsOf(deps, guildId);
  const puzzles = await puzzleChannelOf(deps, guildId);
  const facts = {
    rules: t(`rules-${rules}`),
    pace: paceName(pace, t),
    language: languageLabel(language ?? AUTOMATIC, t),
    threads: t(`threads-${threads}`),
    timezone: zoneWithClock(timeZone, deps.now()),
    lobby: t(`lobby-${lobby}`),
  };
  return inPrivate({
    lines: [
      t('admin-defaults', facts),
      puzzles ? t('admin-puzzles', { channel: channelMention(puzzles) }) : t('admin-no-puzzles'),
      threads !== 'never' && place.threads === 'denied' && t('threads-missing'),
    ],
    rows: [
      ...actionMenu(
        t('admin-change'),
        SERVER_SETTINGS.map((setting) => ({
          label: t(`setting-${setting}`),
          description: t(`option-default-${setting}`),
          target: serverSettingsControl({ setting }),
        })),
      ),
      ...buttonRows([homeButton(t)]),
    ],
  });
}

function offerValues(context: Context, setting: ServerSetting): Reply {
  const { t } = context;
  return inPrivate({
    lines: [
      `### ${t(`setting-${setting}`)}`,
      t(`option-default-${setting}`),
      setting === 'timezone' && `-# ${t('admin-other-zones')}`,
    ],
    rows: [
      ...menuRows(
        t(`setting-${setting}`),
        choicesOf(setting, context).map((value) => ({
          label: labelOf(setting, value, t),
          target: serverSettingsControl({ setting, value }),
        })),
      ),
      ...buttonRows([button(t('button-home-back'), serverSettingsControl({}))]),
    ],
  });
}

/** Changes nothing unless every value is good. */
async function change(context: Context, guildId: string, values: Values): Handled {
  const { deps, place } = context;
  const { language, timezone, lobby, puzzles } = values;
  const timeZone = timezone && readTimeZone(timezone);
  if (timezone && !timeZone) return { reason: 'time-zone-unknown', text: timezone };
  if (puzzles === NOWHERE) await stopDailyPuzzles(deps, guildId);
  else if (puzzles) {
    if (!botCanPostIn(context, puzzles))
      return { reason: 'puzzle-channel', channel: channelMention(puzzles) };
    await startDailyPuzzles(deps, { guildId, channelId: puzzles, shardKey: place.shardKey });
  }
  await setDefaults(deps, guildId, {
    rules: RULESET_IDS.find((rules) => rules === values.rules),
    pace: PACE_IDS.find((pace) => pace === values.pace),
    language: language === AUTOMATIC ? null : language,
    threads: THREAD_SETTINGS.find((threads) => threads === values.threads),
    timeZone,
    lobby: lobby === undefined ? undefined : lobby === 'true',
  });
  if (lobby === 'false') await cancelSearchesIn(deps, guildId);
  return showSettings(context, guildId);
}

const OPTIONS: readonly Option[] = [
  rulesOption,
  paceOption,
  languageOption,
  threadsOption,
  { name: 'puzzles', type: 'channel' },
  { name: 'timezone', type: 'string', autocomplete: true, maxLength: 60 },
  { name: 'lobby', type: 'boolean' },
];

export const defaults: Command = {
  path: 'mraha-admin defaults',
  options: OPTIONS.map((option) => ({ ...option, description: `option-default-${option.name}` })),
  run: forManagers((context, options, guildId) =>
    change(
      context,
      guildId,
      Object.fromEntries(SERVER_SETTINGS.map((name) => [name, options.get(name)?.value?.toString()])),
    ),
  ),
  suggest: ({ deps }, typed) =>
    timeZonesLike(typed)
      .slice(0, MENU_LENGTH)
      .map((zone) => ({ name: zoneWithClock(zone, deps.now()), value: zone })),
  controls: [
    on(
      serverSettingsControl,
      forManagers(async (context, { setting, value }, guildId) => {
        if (!setting) return showSettings(context, guildId);
        return value ? change(context, guildId, { [setting]: value }) : offerValues(context, setting);
      }),
    ),
    // 1.1.0 posted this button.
    on(
      stopPuzzlesControl,
      forManagers((context, _args, guildId) => change(context, guildId, { puzzles: NOWHERE })),
    ),
  ],
};

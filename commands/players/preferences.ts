import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { actionMenu, buttonRows, menuRows } from '../../src/discord/components.js';
import { inPrivate, privately } from '../../src/discord/reply.js';
import { languageOf, LANGUAGES, translator, type Translate } from '../../src/language/translate.js';
import {
  chooseDisplay,
  chooseLanguage,
  chosenLanguage,
  displayOf,
  DISPLAYS,
} from '../../src/players/preferences.js';
import { playerById } from '../../src/players/queries.js';
import { homeButton, serverSettingsControl } from '../home/controls.js';
import { AUTOMATIC, choiceIn, languageLabel, languageOption } from '../shared/options.js';
import { dataControl, displayControl, forgetControl, languageControl, settingsControl } from './controls.js';

/** A player's settings, by command or by menus. */

/** Stores the choice, and gives the words to answer in. */
async function setLanguage(
  { deps, interaction, place, person }: Context,
  choice: string,
): Promise<Translate> {
  const locale = languageOf(interaction.locale);
  await chooseLanguage(deps, person.userId, { language: choice === AUTOMATIC ? null : choice, locale });
  return translator((await chosenLanguage(deps, place, person.userId)) ?? locale);
}

async function showSettings({ deps, interaction, person, t }: Context, done?: string): Handled {
  const chosen = {
    language: (await playerById(deps.db, person.userId))?.language ?? AUTOMATIC,
    display: await displayOf(deps, person.userId),
  };
  const isManager = interaction.memberPermissions?.has('ManageGuild');
  const languages = [...LANGUAGES, AUTOMATIC].map((language) => ({
    label: t('settings-language', { language: languageLabel(language, t) }),
    default: language === chosen.language,
    target: languageControl({ language }),
  }));
  const displays = DISPLAYS.map((display) => ({
    label: t('settings-display', { display: t(`display-${display}`) }),
    default: display === chosen.display,
    target: displayControl({ display }),
  }));
  return inPrivate({
    t,
    lines: [t('settings-title'), done],
    rows: [
      ...menuRows(t('option-language'), languages),
      ...menuRows(t('option-board'), displays),
      ...actionMenu(t(isManager ? 'settings-more-for-managers' : 'settings-more'), [
        { label: t('command-mraha-me-data'), target: dataControl({}) },
        { label: t('command-mraha-me-forget'), target: forgetControl({}) },
        isManager && {
          label: t('home-server-settings'),
          target: serverSettingsControl({}),
        },
      ]),
      ...buttonRows([homeButton(t)]),
    ],
  });
}

export const language: Command = {
  path: 'mraha me language',
  options: [{ ...languageOption, required: true }],
  async run(context, options) {
    const choice = options.getString('language', true);
    const t = await setLanguage(context, choice);
    return privately({ lines: [t(choice === AUTOMATIC ? 'language-unset' : 'language-set')] });
  },
  controls: [
    on(settingsControl, (context) => showSettings(context)),
    on(languageControl, async (context, { language }) =>
      showSettings({ ...context, t: await setLanguage(context, language) }),
    ),
  ],
};

export const display: Command = {
  path: 'mraha me display',
  options: [
    {
      name: 'board',
      type: 'string',
      required: true,
      choices: DISPLAYS,
      label: (choice, t) => t(`display-${choice}`),
    },
  ],
  async run({ deps, person, t }, options) {
    const choice = choiceIn(options, 'board', DISPLAYS) ?? 'picture';
    await chooseDisplay(deps, person.userId, choice);
    return privately({ lines: [t(`display-${choice}-set`), `-# ${t('display-applies')}`] });
  },
  controls: [
    on(displayControl, async (context, { display }) => {
      await chooseDisplay(context.deps, context.person.userId, display);
      return showSettings(context, context.t(`display-${display}-set`));
    }),
  ],
};

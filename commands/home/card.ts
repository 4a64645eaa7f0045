import { actionMenu, buttonRows, memberPicker, type MenuItem } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView, WordedView } from '../../src/discord/message.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { DEFAULT_LANGUAGE, translator, type Translate } from '../../src/language/translate.js';
import { startPosition, type RulesetId } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { analysePositionItem, importControl } from '../analysis/controls.js';
import { rulesControl } from '../course/controls.js';
import { myGamesControl } from '../games/controls.js';
import { findControl } from '../lobby/controls.js';
import { leaderboardControl, ownProfileControl, settingsControl } from '../players/controls.js';
import { ACTIVITIES, activityButton, type Activity } from '../players/next-step.js';
import { clubControl } from '../tournaments/controls.js';
import {
  commandListControl,
  guideControl,
  GUIDES,
  pickOpponentControl,
  serverSettingsControl,
} from './controls.js';

/** The front door: one card from which everything can be reached by taps. */

interface Card {
  readonly lines: MessageView['lines'];
  /** Its button stands out. */
  readonly next: Activity;
  readonly rules: RulesetId;
  /** False in the bot's DM, where there is nobody to challenge. */
  readonly hasCompany: boolean;
  /** The first lines of the menu. */
  readonly extras: readonly (MenuItem | false)[];
}

function line(name: string, target: Target, t: Translate): MenuItem {
  return { label: t(`home-${name}`), description: t(`home-${name}-about`), target };
}

export function homeView({ lines, next, rules, hasCompany, extras }: Card, t: Translate): WordedView {
  return {
    t,
    lines,
    scene: { position: startPosition(rules), bottom: 'south', playable: [], caption: t('home-caption') },
    rows: [
      ...buttonRows(ACTIVITIES.map((activity) => activityButton(activity, activity === next, t))),
      ...(hasCompany ? [memberPicker(t('home-challenge'), pickOpponentControl({ user: '' }))] : []),
      ...actionMenu(t('home-menu'), [
        ...extras,
        hasCompany && line('open-challenge', pickOpponentControl({ user: '' }), t),
        line('find', findControl({}), t),
        line('games', myGamesControl({ page: 0 }), t),
        line('profile', ownProfileControl({}), t),
        hasCompany && line('club', clubControl({}), t),
        line('leaderboard', leaderboardControl({ rules, page: 0 }), t),
        line('analyse', analysePositionItem(startPosition(rules), t).target, t),
        line('import', importControl({}), t),
        line('settings', settingsControl({}), t),
        line('rules', rulesControl({ rules }), t),
        ...GUIDES.map((guide) => line(`guide-${guide}`, guideControl({ guide, page: 0 }), t)),
        line('commands', commandListControl({}), t),
      ]),
    ],
  };
}

/** The card for a whole server, posted when the bot joins it. */
export const drawWelcome: Drawer = async (deps, guildId) => {
  const { language, rules } = await defaultsOf(deps, guildId);
  const t = translator(language ?? DEFAULT_LANGUAGE);
  const card = {
    lines: [t('welcome'), `-# ${t('welcome-managers')}`],
    next: 'learn',
    rules,
    hasCompany: true,
    extras: [line('server-settings', serverSettingsControl({}), t)],
  } as const;
  return { view: homeView(card, t), method: 'edit', isFinal: true };
};

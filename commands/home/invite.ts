import { on, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows, menuRows, type MenuItem } from '../../src/discord/components.js';
import { fetchName, pickedMembers } from '../../src/discord/inbound/asker.js';
import { inPrivate } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { PACE_IDS, type Pace } from '../../src/games/paces.js';
import { RULESET_IDS, startPosition, type RulesetId } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { postChallenge } from '../games/challenge.js';
import { paceName } from '../shared/words.js';
import { homeButton, pickOpponentControl, pickPaceControl, pickRulesControl } from './controls.js';

/** A challenge by taps: whom, then at what pace. */

/** An empty `user` is anyone. */
async function askForPace(
  context: Context,
  { user, rules: chosen }: { user: string; rules?: RulesetId },
): Handled {
  const { deps, interaction, place, person, t } = context;
  const [picked] = pickedMembers(context);
  if (user === person.userId) return { reason: 'challenge-yourself' };
  if (user === interaction.client.user.id) return { reason: 'challenge-me' };
  if (picked?.isBot) return { reason: 'challenge-bot' };

  const defaults = await defaultsOf(deps, place.guildId);
  const rules = chosen ?? defaults.rules;
  const name = user && (picked?.name ?? (await fetchName(context, user)));
  const paceItem = (pace: Pace): MenuItem => ({
    label: paceName(pace, t),
    target: pickPaceControl({ user, rules, pace }),
  });
  const usual = paceItem(defaults.pace);
  return inPrivate({
    lines: [
      user ? t('invite-someone', { opponent: nameText(name ?? '') }) : t('invite-anyone'),
      t('invite-pace'),
    ],
    rows: [
      ...buttonRows([button(usual.label, usual.target, 'primary'), homeButton(t)]),
      ...menuRows(t('invite-other-pace'), PACE_IDS.filter((pace) => pace !== defaults.pace).map(paceItem)),
      ...menuRows(
        t('option-rules'),
        RULESET_IDS.map((each) => ({
          label: t('invite-rules', { rules: t(`rules-${each}`) }),
          default: each === rules,
          target: pickRulesControl({ user, rules: each }),
        })),
      ),
    ],
  });
}

export const INVITE_CONTROLS = [
  on(pickOpponentControl, askForPace),
  on(pickRulesControl, askForPace),
  on(pickPaceControl, async (context, { user, rules, pace }) =>
    postChallenge(context, user ? { userId: user, name: await fetchName(context, user) } : null, {
      start: startPosition(rules),
      first: 'random',
      pace,
      rated: true,
      thread: null,
      rematchOf: null,
    }),
  ),
];

import { on } from '../../src/discord/command.js';
import { button, buttonRows, menuRows } from '../../src/discord/components.js';
import { fetchName, pickedMembers } from '../../src/discord/inbound/asker.js';
import { inPrivate } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { PACE_IDS } from '../../src/games/paces.js';
import { startPosition } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { postChallenge } from '../games/challenge.js';
import { paceName } from '../shared/words.js';
import { homeButton, pickOpponentControl, pickPaceControl } from './controls.js';

/** A challenge by taps: whom, then at what pace. */

export const askForPace = on(pickOpponentControl, async (context, { user }) => {
  const { deps, interaction, place, person, t } = context;
  const [picked] = pickedMembers(context);
  if (user === person.userId) return { reason: 'challenge-yourself' };
  if (user === interaction.client.user.id) return { reason: 'challenge-me' };
  if (picked?.isBot) return { reason: 'challenge-bot' };
  const { rules, pace: usual } = await defaultsOf(deps, place.guildId);
  return inPrivate({
    lines: [
      picked ? t('invite-someone', { opponent: nameText(picked.name) }) : t('invite-anyone'),
      t('invite-pace', { rules: t(`rules-${rules}`) }),
    ],
    rows: [
      ...buttonRows([
        button(paceName(usual, t), pickPaceControl({ user, pace: usual }), 'primary'),
        homeButton(t),
      ]),
      ...menuRows(
        t('invite-other-pace'),
        PACE_IDS.filter((pace) => pace !== usual).map((pace) => ({
          label: paceName(pace, t),
          target: pickPaceControl({ user, pace }),
        })),
      ),
    ],
  });
});

export const sendChallenge = on(pickPaceControl, async (context, { user, pace }) => {
  const { rules } = await defaultsOf(context.deps, context.place.guildId);
  const terms = {
    start: startPosition(rules),
    first: 'random',
    pace,
    rated: true,
    thread: null,
    rematchOf: null,
  } as const;
  return postChallenge(context, user ? { userId: user, name: await fetchName(context, user) } : null, terms);
});

import type { Dependencies } from '../../src/dependencies.js';
import {
  on,
  type Command,
  type Context,
  type ControlHandler,
  type Handled,
} from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Control, Target } from '../../src/discord/control.js';
import { isFromPrivateMessage } from '../../src/discord/inbound/answer.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { canCall } from '../../src/discord/inbound/place.js';
import { changed, inPrivate, NOTHING, privately, watch } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import { gameById } from '../../src/games/find.js';
import type { Pace } from '../../src/games/paces.js';
import { hasProposal } from '../../src/games/proposals.js';
import { callOf, shownRating, statusOf } from '../../src/lobby/change.js';
import { readCode } from '../../src/lobby/codes.js';
import { addNote, hasConsented } from '../../src/lobby/notes.js';
import { callsSeen, cancel, confirm, showNewCounts } from '../../src/lobby/pairing.js';
import { openSearchesOf, searchById } from '../../src/lobby/queries.js';
import { seek, takeInvitation, type LobbyTerms, type Seeker, type Sought } from '../../src/lobby/searches.js';
import { accept } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { outboxRow } from '../../src/store/outbox.js';
import { placeColumns, placeOf } from '../../src/store/place.js';
import type { SearchRow } from '../../src/store/schema.js';
import { accept as acceptCommand, decline } from '../games/answering.js';
import { cancelResignControl } from '../games/controls.js';
import { showSaved } from '../games/showing.js';
import { actionOf } from '../games/which-game.js';
import { fieldForm } from '../shared/form.js';
import { paceIn, paceOption, rulesIn, rulesOption } from '../shared/options.js';
import {
  cancelSearchControl,
  codeControl,
  confirmSearchControl,
  findControl,
  invitePaceControl,
  seekControl,
} from './controls.js';
import { invitePaceView, lobbyView } from './messages.js';

/** Room for a code with the command pasted before it. */
const MAX_CODE = 60;

export async function seekerOf({ deps, interaction, person, place }: Context): Promise<Seeker> {
  const { threads } = await defaultsOf(deps, place.guildId);
  return {
    userId: person.userId,
    // Not the nickname, which belongs to this server and may name it.
    name: interaction.user.displayName,
    language: person.language,
    place: { ...placeOf(placeColumns(place)), canPost: canCall(interaction) },
    threads: place.threads === 'allowed' ? threads : 'never',
  };
}

/** Shows how a search stands, or the game that it has become. */
export async function showSearch(context: Context, sought: Sought): Handled {
  if (!sought.ok) return sought.refusal;
  const { deps, interaction } = context;
  const search = sought.value;
  const call = (await outboxRow(deps.db, callOf(search)))?.message_id;
  const isOnCall = interaction.isMessageComponent() && call === interaction.message.id;
  const status = isOnCall
    ? changed(callOf(search))
    : [watch(statusOf(search)), Boolean(call) && changed(callOf(search), NOTHING)];
  if (!search.game_id) return status;
  const game = await gameById(deps, search.game_id);
  return [(isOnCall || isFromPrivateMessage(interaction)) && status, showSaved(context, game)];
}

/** The first use says what an opponent will see, and asks. `again` repeats the request, with consent. */
async function withConsent(
  context: Context,
  { agrees, again }: { agrees?: string; again: Target },
  request: (seeker: Seeker) => Promise<Sought>,
): Handled {
  const { deps, place, t } = context;
  const seeker = await seekerOf(context);
  const { lobby, rules } = await defaultsOf(deps, place.guildId);
  if (!lobby) return { reason: 'lobby-off' };
  if (agrees) await addNote(deps, seeker.userId, 'consent', '');
  if (await hasConsented(deps, seeker.userId)) return showSearch(context, await request(seeker));
  const facts = { name: nameText(seeker.name), rating: await shownRating(deps, seeker.userId, rules) };
  return inPrivate({
    lines: [t('lobby-consent', facts)],
    rows: buttonRows([
      button(t('lobby-agree'), again, 'success'),
      button(t('button-cancel'), cancelResignControl({})),
    ]),
  });
}

const startSearch = costly((context, asked: LobbyTerms & { kind: 'open' | 'invite'; agrees?: string }) =>
  withConsent(context, { ...asked, again: seekControl({ ...asked, agrees: 'yes' }) }, (seeker) =>
    seek(context.deps, asked.kind, seeker, asked),
  ),
);

const useCode = costly((context, { code: typed, agrees }: { code?: string; agrees?: string }) => {
  const { deps, t } = context;
  if (typed === undefined)
    return fieldForm(codeControl({}), t('lobby-have-code'), t('lobby-code-field'), { max_length: MAX_CODE });
  const code = readCode(typed);
  if (!code) return { reason: 'code-unreadable' };
  return withConsent(context, { agrees, again: codeControl({ code, agrees: 'yes' }) }, (seeker) =>
    takeInvitation(deps, seeker, code),
  );
});

async function ownSearch({ deps, person }: Context): Promise<SearchRow | undefined> {
  return (await openSearchesOf(deps.db, person.userId)).find(({ kind }) => kind === 'open');
}

async function showLobby(context: Context): Handled {
  const { deps, place, person, t } = context;
  const { lobby, rules } = await defaultsOf(deps, place.guildId);
  if (!lobby) return { reason: 'lobby-off' };
  const search = await ownSearch(context);
  return search ? watch(statusOf(search)) : inPrivate(await lobbyView(deps, { ...person, rules }, t));
}

async function withdraw(deps: Dependencies, search: SearchRow): Promise<void> {
  await cancel(deps, search, search.user_id);
  await showNewCounts(deps);
}

type Change = (deps: Dependencies, search: SearchRow) => Promise<void>;

async function answer(context: Context, search: SearchRow, change: Change): Handled {
  await change(context.deps, search);
  return showSearch(context, accept((await searchById(context.deps.db, search.id)) ?? search));
}

/** A typed `accept` or `decline` answers the lobby's call in this channel, unless something else is put to the user. */
function answeringCalls(command: Command, change: Change): Command {
  return {
    ...command,
    async run(context, options) {
      const { deps } = context;
      const action = actionOf(context);
      const [call, another] = await callsSeen(deps, action);
      if (!call || options.getUser('user')) return command.run(context, options);
      if (another || (await hasProposal(deps, action))) return { reason: 'several-calls' };
      return answer(context, call, change);
    },
  };
}

export const ANSWERS = [answeringCalls(acceptCommand, confirm), answeringCalls(decline, withdraw)];

function onSearch(control: Control<never, { search: string }>, change: Change): ControlHandler {
  return on(control, async (context, { search: id }) => {
    const { deps, person } = context;
    const search = await searchById(deps.db, id);
    if (search?.user_id !== person.userId) return { reason: search ? 'search-not-yours' : 'search-gone' };
    return answer(context, search, change);
  });
}

export const find: Command = {
  path: 'mraha find',
  options: [paceOption, rulesOption, { name: 'code', type: 'string', maxLength: MAX_CODE }],
  async run(context, options) {
    const code = options.getString('code');
    if (code !== null) return useCode(context, { code });
    // Someone who comes back to look at their search keeps its terms.
    const { rules, pace } =
      (await ownSearch(context)) ?? (await defaultsOf(context.deps, context.place.guildId));
    return startSearch(context, {
      kind: 'open',
      rules: rulesIn(options) ?? rules,
      pace: paceIn(options) ?? (pace as Pace),
    });
  },
  controls: [
    on(findControl, showLobby),
    on(seekControl, startSearch),
    on(invitePaceControl, ({ t }, { rules }) => privately(invitePaceView(rules, t))),
    on(codeControl, useCode),
    onSearch(confirmSearchControl, confirm),
    onSearch(cancelSearchControl, withdraw),
  ],
};

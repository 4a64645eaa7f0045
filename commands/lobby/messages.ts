/** What the lobby shows: who is waiting, how a search stands, and the call to confirm. */
import { userMention } from 'discord.js';
import type { Dependencies } from '../../src/dependencies.js';
import { actionMenu, button, buttonRows, MENU_LENGTH, menuRows } from '../../src/discord/components.js';
import type { MessageView, WordedView } from '../../src/discord/message.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { nameText, relativeTime } from '../../src/discord/text.js';
import { PACE_IDS, type Pace } from '../../src/games/paces.js';
import { translator, type Translate } from '../../src/language/translate.js';
import { writeCode } from '../../src/lobby/codes.js';
import { searchById, waitingCounts } from '../../src/lobby/queries.js';
import type { RulesetId } from '../../src/rules/index.js';
import { CHANNEL } from '../../src/store/outbox.js';
import type { SearchRow } from '../../src/store/schema.js';
import { boardControl, playControl } from '../games/controls.js';
import { paceName } from '../shared/words.js';
import {
  cancelSearchControl,
  codeControl,
  confirmSearchControl,
  findControl,
  invitePaceControl,
  seekControl,
} from './controls.js';

/** Of the terms that people are waiting on, this many get a button. The rest are in the menu. */
const BUTTONS = 2;

function termsText({ rules, pace }: { rules: RulesetId; pace: string }, t: Translate): string {
  return `${paceName(pace as Pace, t)} · ${t(`rules-${rules}`)}`;
}

function stayLine({ can_post: canPost }: SearchRow, t: Translate): string | false {
  return !canPost && `-# ${t('lobby-stay')}`;
}

/** Who is waiting, each one tap away, or else the computer. `rules` are those of a new search. */
export async function lobbyView(
  deps: Dependencies,
  { userId, rules }: { userId: string; rules: RulesetId },
  t: Translate,
  search?: SearchRow,
): Promise<MessageView> {
  const waiting = await waitingCounts(deps, userId);
  const takes = waiting.slice(0, MENU_LENGTH / 2).map((terms) => ({
    label: t('lobby-waiting', { terms: termsText(terms, t), count: terms.count }),
    target: seekControl({ kind: 'open', ...terms }),
  }));
  const isOffered = (pace: Pace): boolean =>
    [search, ...waiting].some((terms) => terms?.pace === pace && terms.rules === rules);
  const others = PACE_IDS.filter((pace) => !isOffered(pace)).map((pace) => ({
    label: t('lobby-search-at', { pace: paceName(pace, t) }),
    target: seekControl({ kind: 'open', rules, pace }),
  }));
  const standing = search
    ? t('lobby-searching', { terms: termsText(search, t), time: relativeTime(search.expires_at) })
    : t('lobby-title');
  return {
    lines: [
      standing,
      t(waiting.length > 0 ? 'lobby-somebody' : 'lobby-nobody'),
      search && stayLine(search, t),
    ],
    rows: [
      ...buttonRows(
        takes.slice(0, BUTTONS).map(({ label, target }) => button(label, target, 'success')),
        1,
      ),
      ...actionMenu(t(search ? 'lobby-other-terms' : 'lobby-choose'), [
        ...takes.slice(BUTTONS),
        ...others,
        { label: t('lobby-have-code'), target: codeControl({}) },
      ]),
      ...buttonRows([
        waiting.length === 0 &&
          button(t('lobby-computer'), playControl({ rules }), search ? 'primary' : 'plain'),
        button(t('lobby-invite'), invitePaceControl({ rules })),
        search && button(t('button-cancel'), cancelSearchControl({ search: search.id })),
      ]),
    ],
  };
}

export function invitePaceView(rules: RulesetId, t: Translate): MessageView {
  const paces = PACE_IDS.map((pace) => ({
    label: paceName(pace, t),
    target: seekControl({ kind: 'invite', rules, pace }),
  }));
  return { lines: [t('lobby-invite-pace')], rows: menuRows(t('lobby-pace'), paces) };
}

/** A search as it stands. In its channel, `isCall`, it mentions its player for as long as they have to confirm. */
async function searchView(deps: Dependencies, search: SearchRow, isCall: boolean): Promise<WordedView> {
  const { id, kind, state, user_id: userId, rules } = search;
  const t = translator(search.language);
  const terms = termsText(search, t);
  const cancelButton = button(t('button-cancel'), cancelSearchControl({ search: id }));
  const player = nameText(search.name);

  if (state === 'waiting' && isCall) return { t, lines: [t('lobby-call-over', { player })] };
  if (state === 'waiting' && search.code) {
    const facts = { terms, code: writeCode(search.code), time: relativeTime(search.expires_at) };
    return { t, lines: [t('lobby-code', facts), stayLine(search, t)], rows: buttonRows([cancelButton]) };
  }
  if (state === 'waiting') return { t, ...(await lobbyView(deps, { userId, rules }, t, search)) };
  if (state === 'paired') {
    const facts = {
      terms,
      time: relativeTime(search.due_at!),
      player: isCall && !search.confirmed ? userMention(userId) : player,
    };
    if (search.confirmed)
      return { t, lines: [t('lobby-confirming', facts)], rows: buttonRows([cancelButton]) };
    const partner = await searchById(deps.db, search.partner_id!);
    return {
      t,
      lines: [
        t(kind === 'rematch' ? 'lobby-rematch' : 'lobby-confirm', {
          ...facts,
          opponent: nameText(partner?.name ?? ''),
        }),
      ],
      rows: buttonRows([
        button(t('button-begin'), confirmSearchControl({ search: id }), 'success'),
        cancelButton,
      ]),
      ping: isCall ? [userId] : [],
    };
  }
  const next = search.game_id
    ? button(t('button-board'), boardControl({ game: search.game_id }), 'primary')
    : button(t('lobby-find-another'), findControl({}));
  return { t, lines: [t(`lobby-${state}`, { player })], rows: buttonRows([!isCall && next]) };
}

export const drawSearch: Drawer = async (deps, id, { screen, outdated }) => {
  const search = await searchById(deps.db, id);
  if (!search) return undefined;
  const isCall = screen === CHANNEL;
  const method = !isCall ? 'private' : search.state === 'paired' && !search.confirmed ? 'edit' : 'edit-only';
  const view = await searchView(deps, search, isCall);
  if (outdated) return { view: { t: view.t, lines: [view.t('lobby-earlier')] }, method };
  // A search that goes back to waiting may need calling again, which takes a new message.
  return { view, method: isCall && method === 'edit' ? 'post' : method, isFinal: search.due_at === null };
};

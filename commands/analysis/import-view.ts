/** The messages and forms of an import. */
import { ComponentType, TextInputStyle, type APIModalInteractionResponseCallbackData } from 'discord.js';
import { button, buttonRows, disabledIf, MENU_LENGTH, menuRows } from '../../src/discord/components.js';
import { controlId, type Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import { recordName } from '../../src/language/record-name.js';
import { wordRefusal } from '../../src/language/refusals.js';
import type { Translate } from '../../src/language/translate.js';
import type { ListedRecord, RecordRefusal, Steps } from '../../src/rules/index.js';
import { importControl, importGameControl, importPageControl, importSearchControl } from './controls.js';

/** The most that Discord lets a form's field hold. */
export const MAX_PASTED = 4000;
const MAX_QUERY = 25;
const GAMES_A_PAGE = MENU_LENGTH;

/** The games of a file that match what was searched for, by their places in it. */
export interface GameList {
  readonly upload: string;
  readonly games: readonly ListedRecord[];
  readonly found: readonly number[];
  readonly query: string;
  readonly page: number;
}

function form(
  target: Target,
  name: 'record' | 'search',
  t: Translate,
): APIModalInteractionResponseCallbackData {
  const field =
    name === 'record'
      ? { style: TextInputStyle.Paragraph, max_length: MAX_PASTED, placeholder: '1. A7L* a6R* 2. …' }
      : { style: TextInputStyle.Short, max_length: MAX_QUERY };
  return {
    custom_id: controlId(target),
    title: t(`import-${name}-title`),
    components: [
      {
        type: ComponentType.Label,
        label: t(`import-${name}-label`),
        component: { type: ComponentType.TextInput, custom_id: name, ...field },
      },
    ],
  };
}

export function pasteForm(t: Translate): APIModalInteractionResponseCallbackData {
  return form(importControl({}), 'record', t);
}

export function searchForm(upload: string, t: Translate): APIModalInteractionResponseCallbackData {
  return form(importSearchControl({ upload }), 'search', t);
}

/** Words in small letters and without accents, which also makes them fit for a control's id. */
export function searchWords(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** The games whose names hold every word. A number must be there whole, so that "round 1" leaves out round 10. */
export function* findGames(games: readonly ListedRecord[], query: string, t: Translate): Steps<number[]> {
  const wanted = searchWords(query);
  if (wanted.length === 0) return [...games.keys()];
  const found = [];
  for (const [index, listed] of games.entries()) {
    const { name, details } = recordName(listed, t);
    const words = searchWords(`${name} ${details}`);
    if (
      wanted.every((start) =>
        words.some((word) => (/\d$/.test(start) ? word === start : word.startsWith(start))),
      )
    )
      found.push(index);
    yield;
  }
  return found;
}

export function gameListView({ upload, games, found, query, page }: GameList, t: Translate): MessageView {
  const pages = Math.ceil(found.length / GAMES_A_PAGE);
  const items = found.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE).map((game) => {
    const { name, details } = recordName(games[game]!, t);
    return {
      label: `${game + 1}. ${name}`,
      description: details || undefined,
      target: importGameControl({ upload, game }),
    };
  });
  const pageAt = (to: number): Target => importPageControl({ upload, page: to, query });
  return {
    lines: [
      query
        ? t('import-found', { games: found.length, query: quoted(query) })
        : t('import-several', { games: games.length }),
      pages > 1 && `-# ${t('import-page', { page: page + 1, pages })}`,
    ],
    rows: [
      ...menuRows(t('import-choose'), items),
      ...buttonRows([
        pages > 1 && disabledIf(page === 0, button(t('button-previous'), pageAt(page - 1))),
        pages > 1 && disabledIf(page + 1 >= pages, button(t('button-next'), pageAt(page + 1))),
        games.length > GAMES_A_PAGE && button(t('button-search'), importSearchControl({ upload })),
      ]),
    ],
  };
}

/** Says what is wrong with a game, and offers the `turns` that could be read. */
export function faultView(
  fault: RecordRefusal,
  at: { upload: string; game: number },
  turns: number,
  t: Translate,
): MessageView {
  return {
    lines: [wordRefusal(fault, t, quoted)],
    rows: buttonRows([
      button(t('button-open-up-to', { turns }), importGameControl({ ...at, upTo: 'fault' }), 'primary'),
    ]),
  };
}

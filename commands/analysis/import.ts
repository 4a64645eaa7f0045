import { setImmediate } from 'node:timers/promises';
import type { Attachment } from 'discord.js';
import { gamesIn, saveUpload, uploadedGames } from '../../src/analysis/uploads.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { refusalView } from '../../src/discord/inbound/deliver.js';
import type { MessageView } from '../../src/discord/message.js';
import { inPrivate, openForm, privately, slowly } from '../../src/discord/reply.js';
import { quoted } from '../../src/discord/text.js';
import { wordRefusal } from '../../src/language/refusals.js';
import {
  decodeText,
  inSlices,
  MAX_RECORD_BYTES,
  readListedRecord,
  type Branches,
  type ListedRecord,
  type RecordReading,
} from '../../src/rules/index.js';
import { COMMENT_CHARACTERS, saveImport } from '../../src/study/imports.js';
import { stepView } from '../coach/review-pages.js';
import { importControl, importGameControl, importPageControl, importSearchControl } from './controls.js';
import {
  faultView,
  findGames,
  gameListView,
  MAX_PASTED,
  pasteForm,
  searchForm,
  searchWords,
} from './import-view.js';

const DOWNLOAD_TIMEOUT = 10_000;

/** Discord drops the spaces at the end of a paste, so a full one can be a little shorter than its field. */
const FULL_PASTE = MAX_PASTED - 10;

/** Whether there is more to a game than its main line. */
function isAnnotated({ comment, next }: Branches): boolean {
  return Boolean(comment) || next.length > 1 || next.some((node) => Boolean(node.mark) || isAnnotated(node));
}

async function importedView(context: Context, reading: RecordReading): Promise<MessageView> {
  const { deps, person, t } = context;
  const { game, tree, result, rulesGuessed, warnings, fault } = reading;
  const { id, isCut } = await saveImport(deps, person.userId, reading);
  const view = stepView({ ...reading, id }, undefined, 0, t);
  const facts = { turns: game.turns.length, result: `\`${result}\``, rules: t(`rules-${tree.start.rules}`) };
  return {
    ...view,
    lines: [
      t(fault ? 'import-done-in-part' : 'import-done', facts),
      rulesGuessed && t('import-guessed', facts),
      ...warnings.map((warning) => `⚠️ ${wordRefusal(warning, t, quoted)}`),
      isAnnotated(tree) && t('import-annotated'),
      isCut && t('import-comments-cut', { most: COMMENT_CHARACTERS }),
      ...view.lines,
    ],
  };
}

/** `upload` gives the file's id, which is needed only to offer part of a game. */
async function gameView(
  context: Context,
  listed: ListedRecord,
  game: number,
  upload: () => Promise<string>,
  upTo?: 'fault',
): Promise<MessageView> {
  const read = await inSlices(readListedRecord(listed), setImmediate);
  if (!read.ok) return refusalView(read.refusal, context);
  const { fault } = read.value;
  if (!fault || upTo) return importedView(context, read.value);
  const turns = read.value.game.turns.length;
  return turns > 0
    ? faultView(fault, { upload: await upload(), game }, turns, context.t)
    : refusalView(fault, context);
}

async function fileView(context: Context, text: string): Promise<MessageView> {
  const listed = await gamesIn(text);
  if (!listed.ok) return refusalView(listed.refusal, context);
  const games = listed.value;
  const upload = (): Promise<string> => saveUpload(context.deps, context.person.userId, text);
  return games.length > 1
    ? gameListView({ upload: await upload(), games, found: [...games.keys()], query: '', page: 0 }, context.t)
    : gameView(context, games[0]!, 0, upload);
}

async function download({ url }: Attachment): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT) });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function openFile(context: Context, file: Attachment): Handled {
  const bytes = await download(file).catch((error: unknown) =>
    context.log.warn({ err: error }, 'could not download a record'),
  );
  if (!bytes) return { reason: 'download-failed' };
  return privately(await fileView(context, decodeText(bytes)));
}

async function openPaste(context: Context, { record }: { record?: string }): Handled {
  if (record === undefined) return openForm(pasteForm(context.t));
  const view = await fileView(context, record);
  const warning = record.length >= FULL_PASTE && context.t('import-paste-full', { most: MAX_PASTED });
  return privately({ ...view, lines: [warning, ...view.lines] });
}

async function showPage(
  { deps, person, t }: Context,
  { upload, page, query = '' }: { upload: string; page: number; query?: string },
): Handled {
  const listed = await uploadedGames(deps, person.userId, upload);
  if (!listed.ok) return listed.refusal;
  const found = await inSlices(findGames(listed.value, query, t), setImmediate);
  return inPrivate(gameListView({ upload, games: listed.value, found, query, page }, t));
}

export const importGame: Command = {
  path: 'mraha import',
  options: [{ name: 'file', type: 'attachment' }],
  run: costly((context, options) => {
    const file = options.getAttachment('file');
    if (!file) return openForm(pasteForm(context.t));
    return file.size > MAX_RECORD_BYTES
      ? { reason: 'record-too-large' }
      : slowly(() => openFile(context, file));
  }),
  controls: [
    on(importControl, costly(openPaste)),
    on(importPageControl, costly(showPage)),
    on(
      importSearchControl,
      costly((context, { upload, query }) =>
        query === undefined
          ? openForm(searchForm(upload, context.t))
          : showPage(context, { upload, page: 0, query: searchWords(query).join(' ') }),
      ),
    ),
    on(
      importGameControl,
      costly(async (context, { upload, game, upTo }): Handled => {
        const listed = await uploadedGames(context.deps, context.person.userId, upload);
        if (!listed.ok) return listed.refusal;
        return privately(
          await gameView(context, listed.value[game]!, game, () => Promise.resolve(upload), upTo),
        );
      }),
    ),
  ],
};

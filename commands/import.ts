import { ComponentType, TextInputStyle, type Attachment } from 'discord.js';
import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import { importControl } from '../src/discord/controls/club.js';
import { controlId } from '../src/discord/controls/control.js';
import { costly } from '../src/discord/inbound/costly.js';
import { stepView } from '../src/discord/views/study.js';
import { decodeText, MAX_RECORD_BYTES, readRecord } from '../src/rules/index.js';
import { saveImport } from '../src/sessions/records.js';
import { studyOfRecord } from './shared/studies.js';

const DOWNLOAD_TIMEOUT = 10_000;

/** The most that Discord lets a form's field hold. */
const MAX_PASTED = 4000;

async function open(context: Context, text: string): Handled {
  const { deps, answer, person, t } = context;
  const read = readRecord(text);
  if (!read.ok) return read.refusal;
  const { game, result, rulesGuessed } = read.value;
  const id = await saveImport(deps, person.userId, read.value);
  const view = stepView(await studyOfRecord(context, id, read.value), 0, t);
  const facts = {
    turns: game.turns.length,
    result: `\`${result}\``,
    rules: t(`rules-${game.positions[0]!.rules}`),
  };
  await answer.privately({
    ...view,
    lines: [t('import-done', facts), rulesGuessed && t('import-guessed', facts), ...view.lines],
  });
}

async function download({ url }: Attachment): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT) });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function openFile(context: Context, file: Attachment): Handled {
  if (file.size > MAX_RECORD_BYTES) return { reason: 'record-too-large' };
  await context.answer.defer();
  const bytes = await download(file).catch((error: unknown) =>
    context.log.warn({ err: error }, 'could not download a record'),
  );
  return bytes ? open(context, decodeText(bytes)) : { reason: 'download-failed' };
}

function askForText({ answer, t }: Context): Handled {
  return answer.form({
    custom_id: controlId(importControl({})),
    title: t('import-form-title'),
    components: [
      {
        type: ComponentType.Label,
        label: t('import-form-label'),
        component: {
          type: ComponentType.TextInput,
          custom_id: 'record',
          style: TextInputStyle.Paragraph,
          placeholder: '1. A7L* a6R* 2. …',
          max_length: MAX_PASTED,
        },
      },
    ],
  });
}

export const importGame: Command = {
  path: 'mraha import',
  options: [{ name: 'file', type: 'attachment' }],
  run: costly((context, options) => {
    const file = options.getAttachment('file');
    return file ? openFile(context, file) : askForText(context);
  }),
  controls: [
    on(
      importControl,
      costly((context, { record = '' }) => open(context, record)),
    ),
  ],
};

import { LANGUAGES } from '../../language/translate.js';
import { readSettings, settingsWarnings } from '../settings.js';
import { checkApplication } from './application.js';
import { checkDatabase } from './database.js';
import { check, report } from './report.js';

async function examineRendering(): Promise<[string, true]> {
  // Loaded here, so that a broken native library is a finding instead of a crash.
  (await import('../render.js')).drawFirstBoards();
  return [`drew a board in ${LANGUAGES.join(' and ')}`, true];
}

/** Changes nothing, except for its trial in a channel if one is given. Exits with status 1 if any check fails. */
export async function doctor(channelId?: string): Promise<void> {
  const settings = await check(
    'settings',
    () => Promise.resolve(['valid', readSettings()]),
    'Correct it in .env or in the environment.',
  );
  if (settings) {
    for (const warning of settingsWarnings(settings)) report('warn', 'settings', warning);
    await checkDatabase(settings);
  }
  const canDraw = await check(
    'rendering',
    examineRendering,
    'Undo any edit to assets/, or install again on this machine with npm ci.',
  );
  const rest = settings && (await checkApplication(settings));
  if (channelId === undefined) return;
  if (rest && canDraw) await (await import('./channel.js')).tryChannel(rest, channelId);
  else report('FAIL', 'channel', 'not tried; mend the above first');
}

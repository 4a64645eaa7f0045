import { LANGUAGES } from '../../language/translate.js';
import { readSettings, settingsWarnings, type Settings } from '../settings.js';
import { checkApplication } from './application.js';
import { checkDatabase } from './database.js';
import { check, report } from './report.js';

// When a package fails to load, Node 20 rejects a promise of its own as well as the import that a check reports.
process.on('unhandledRejection', () => (process.exitCode = 1));

function examineSettings(): Promise<[string, Settings]> {
  const settings = readSettings();
  const warnings = settingsWarnings(settings);
  for (const warning of warnings) report('warn', 'settings', warning);
  return Promise.resolve([warnings.length > 0 ? 'the rest is valid' : 'valid', settings]);
}

async function examineRendering(): Promise<[string, true]> {
  // Loaded here, so that a broken native library is a finding instead of a crash.
  await (await import('../render.js')).drawFirstBoards();
  return [`drew a board in ${LANGUAGES.join(' and ')}`, true];
}

/** Changes nothing, except for its trial in a channel if one is given. Exits with status 1 if any check fails. */
export async function doctor(channelId?: string): Promise<void> {
  const settings = await check('settings', examineSettings, 'Correct it in .env or in the environment.');
  if (settings) await checkDatabase(settings);
  const canDraw = await check('rendering', examineRendering);
  const rest = settings && (await checkApplication(settings));
  if (channelId === undefined) return;
  if (rest && canDraw) await (await import('./channel.js')).tryChannel(rest, channelId);
  else report('FAIL', 'channel', 'not tried; mend the above first');
}

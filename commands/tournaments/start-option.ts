/** A tournament's start as it is typed, in the server's time zone. */
import type { Asker, Option, Suggestion } from '../../src/discord/command.js';
import type { Refusal } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { refuse, type Result } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { momentInWords } from '../../src/servers/time-zones.js';
import { readStartTime, type StartRefusal } from '../../src/tournaments/typing/start-time.js';

export const startOption: Option = { name: 'start', type: 'string', maxLength: 80, autocomplete: true };

/** What is offered before anything is typed. */
const EXAMPLES = ['30m', '20h', 'demain 20h', 'samedi 15h', 'dimanche 15h'];

function worded(refusal: StartRefusal, zone: string, t: Translate): Refusal {
  const inWords = (at: number): string => momentInWords(at, zone, t);
  if (refusal.reason === 'tournament-start-past') return { ...refusal, time: inWords(refusal.at) };
  if (refusal.reason !== 'tournament-start-ambiguous') return refusal;
  return { ...refusal, readings: refusal.readings.map((at) => `- ${inWords(at)}`).join('\n') };
}

export async function readStart({ deps, place, t }: Asker, text: string): Promise<Result<number, Refusal>> {
  const { timeZone } = await defaultsOf(deps, place.guildId);
  const start = readStartTime(text, deps.now(), timeZone);
  return start.ok ? start : refuse(worded(start.refusal, timeZone, t));
}

/** Each reading of the text, in words. Its value is the moment itself, so it is not read again. */
export async function suggestStarts({ deps, place, t }: Asker, typed: string): Promise<Suggestion[]> {
  const { timeZone } = await defaultsOf(deps, place.guildId);
  const moments = (typed.trim() ? [typed] : EXAMPLES).flatMap((text) => {
    const start = readStartTime(text, deps.now(), timeZone);
    if (start.ok) return [start.value];
    return start.refusal.reason === 'tournament-start-ambiguous' ? start.refusal.readings : [];
  });
  return [...new Set(moments)].map((at) => ({
    name: momentInWords(at, timeZone, t),
    value: `<t:${Math.floor(at / 1000)}>`,
  }));
}

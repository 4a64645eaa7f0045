import type { Asker, Feature } from '../../src/discord/command.js';
import type { MessageView } from '../../src/discord/message.js';
import { relativeTime } from '../../src/discord/text.js';
import { LOBBY_HOOKS } from '../../src/lobby/hooks.js';
import { ANSWERS, find } from './find.js';
import { drawSearch } from './messages.js';
import { blockStranger, rematchStranger, takeUpHere } from './strangers.js';

function waitUntil({ reason, until }: { reason: string; until: number }, { t }: Asker): MessageView {
  return { lines: [t(`refusal-${reason}`, { time: relativeTime(until) })] };
}

export const LOBBY: Feature = {
  commands: [
    { ...find, controls: [...find.controls!, rematchStranger, blockStranger, takeUpHere] },
    ...ANSWERS,
  ],
  messages: { search: drawSearch },
  refusals: { 'lobby-paused': waitUntil, 'codes-locked': waitUntil },
  ...LOBBY_HOOKS,
};

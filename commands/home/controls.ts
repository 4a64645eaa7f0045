import { z } from 'zod';
import { defineControl, text } from '../../src/discord/control.js';

export const SERVER_SETTINGS = [
  'rules',
  'pace',
  'language',
  'threads',
  'timezone',
  'lobby',
  'puzzles',
] as const;
export type ServerSetting = (typeof SERVER_SETTINGS)[number];

/** With no `setting` it shows them all, and with no `value` it offers the setting's values. */
export const serverSettingsControl = defineControl('server-settings', {
  setting: z.enum(SERVER_SETTINGS).optional(),
  value: text.optional(),
});

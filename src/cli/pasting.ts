/** What goes wrong when a setting is copied from somewhere else. */

export const PLACEHOLDER = 'holds a placeholder that was not filled in; put the real value in its place';

/** Drops what copying leaves around a value. */
export function trimPasted(value: string): string {
  return value.replace(/^[\s"'“”‘’«»\u200b]+|[\s"'“”‘’«»\u200b]+$/g, '');
}

/** Why this cannot be the value of any setting, if it cannot. */
export function pastingMistake(value: string): string | undefined {
  if (/^(export\s+|set\s+|\$env:)?[a-z]+(_[a-z]+)+\s*=/i.test(value))
    return 'holds a whole NAME=value line; keep only what follows the = sign';
  if (/\$[{(]|\{\{|^\$[a-z_]|%[a-z_]{3,}%|<.+>|^\[[a-z_ -]+\]$|^(undefined|null)$/i.test(value))
    return PLACEHOLDER;
  return undefined;
}

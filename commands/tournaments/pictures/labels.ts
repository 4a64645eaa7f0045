/** Names cut to fit a picture, in such a way that no two look the same. */
import { shortened } from '../../../src/render/art/lettering.js';
import { SMALL_TEXT } from './sheet.js';

function sharedLength(one: string, other: string): number {
  const differs = [...one].findIndex((letter, index) => letter !== other[index]);
  return differs < 0 ? one.length : differs;
}

/** `Mohamed Ali Soilihi` becomes `M. Ali S…` beside other Mohameds: the shared part of a name is shortened first. */
function withoutSharedStart(name: string, others: readonly string[]): string {
  const shared = Math.max(...others.map((other) => sharedLength(name, other)));
  const word = name.lastIndexOf(' ', shared) + 1;
  return word > 0 && shared - word < 4
    ? `${name[0]}. ${name.slice(word)}`
    : `${name[0]}…${name.slice(Math.max(1, shared - 1))}`;
}

/** Gives each of `names` its label, which fits in `room` in the smallest letters. */
export function labeller(names: readonly string[], room: number): (name: string) => string {
  const distinct = [...new Set(names)];
  const cut = (text: string): string => shortened(text, SMALL_TEXT, room);
  const alike = (labels: string[], index: number): string[] =>
    distinct.filter((_, other) => other !== index && labels[other] === labels[index]);
  const plain = distinct.map(cut);
  const telling = distinct.map((name, index) => {
    const others = alike(plain, index);
    return others.length > 0 ? cut(withoutSharedStart(name, others)) : plain[index]!;
  });
  const labels = telling.map((label, index) =>
    alike(telling, index).length > 0 ? cut(`${index + 1} ${label}`) : label,
  );
  return (name) => labels[distinct.indexOf(name)]!;
}

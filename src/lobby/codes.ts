import { randomInt } from 'node:crypto';

/** Without the characters that are taken for one another: 0 and O, 1, I and L. Eight of them are 39 bits. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const LENGTH = 8;

export function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function writeCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}

/** In any case, with any spaces and punctuation, or with the command pasted before it. Undefined if it cannot be a code. */
export function readCode(text: string): string | undefined {
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^.*CODE\s*:/s, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
  return code.length === LENGTH && [...code].every((letter) => ALPHABET.includes(letter)) ? code : undefined;
}

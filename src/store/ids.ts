import { randomBytes } from 'node:crypto';

/** Not from `Dependencies.random`, which would give the same ids again after a restart with the same seed. */
export function newId(): string {
  return randomBytes(7).toString('hex');
}

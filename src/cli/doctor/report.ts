/** What the doctor prints: a line for each thing examined. */
import { messageOf } from '../failure.js';
import { withoutSecrets } from '../secrets.js';

export type Verdict = 'ok' | 'warn' | 'FAIL';

export function report(verdict: Verdict, name: string, finding: string): void {
  console.log(withoutSecrets(`${verdict.padEnd(6)}${name}: ${finding}`));
  if (verdict === 'FAIL') process.exitCode = 1;
}

/** Reports what `examine` found, or what it threw. Returns its value, which a later check may need. */
export async function check<Value>(
  name: string,
  examine: () => Promise<[finding: string, value?: Value]>,
  remedy = '',
): Promise<Value | undefined> {
  try {
    const [finding, value] = await examine();
    report('ok', name, finding);
    return value;
  } catch (error) {
    report('FAIL', name, `${messageOf(error)}${remedy && `\n      ${remedy}`}`);
    return undefined;
  }
}

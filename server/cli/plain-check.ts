// `verdict check` without git, and without the rest of the service.
import { runCheck } from './check.ts';
import { finish } from './finish.ts';

export function main(args: string[]): void {
  void finish(() => runCheck(args));
}

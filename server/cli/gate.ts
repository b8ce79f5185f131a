// `verdict check` with all that `--require-settled` needs.
import { recompare } from '../changes/recompare.ts';
import { runCheck } from './check.ts';
import { serviceAt } from './service.ts';

export function run(args: string[]): number {
  return runCheck(args, (root, request) => serviceAt(root).checkSettled({ ...request, recompare }));
}

import { resolve } from 'node:path';
import { pageAssets } from '../files/assets.ts';
import { shown } from '../files/disk.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print, printError } from './print.ts';
import { reviewNamed } from './review-name.ts';
import { serviceAt } from './service.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' }, 'include-code': { type: 'boolean' } });
  const [file, out, surplus] = positionals;
  if (file === undefined || surplus !== undefined) {
    throw wrongCall('Call it like this: verdict render REVIEW [OUT.html]');
  }
  const service = serviceAt(values.root);
  const page = service.exportPage(reviewNamed(file), pageAssets(), { includeCode: values['include-code'] });
  const target = resolve(out ?? page.file);
  service.writePage({ ...page, file: target });
  printError(page.warnings.map((warning) => `Warning: ${warning}`));
  print(`Wrote ${shown(target)}.`);
  return EXIT.ok;
}

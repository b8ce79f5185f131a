import { resolve } from 'node:path';
import { pageAssets } from '../files/assets.ts';
import { shown } from '../files/disk.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';
import { serviceAt } from './service.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' } });
  const [file, out, surplus] = positionals;
  if (file === undefined || surplus !== undefined) {
    throw wrongCall('Call it like this: verdict render REVIEW [OUT.html]');
  }
  const service = serviceAt(values.root);
  const page = service.exportPage(resolve(file), pageAssets());
  const target = resolve(out ?? page.file);
  service.writePage({ ...page, file: target });
  print(`Wrote ${shown(target)}.`);
  return EXIT.ok;
}

import { CommandWorkspace, Service } from '../../core/index.ts';
import { disk } from '../files/disk.ts';
import { rootFolder } from './call.ts';

export function serviceAt(root?: string): Service {
  return new Service(new CommandWorkspace(disk, root === undefined ? undefined : rootFolder(root)));
}

import { Service } from '../../core/index.ts';
import { workspaceAt } from './call.ts';

export function serviceAt(root?: string): Service {
  return new Service(workspaceAt(root));
}

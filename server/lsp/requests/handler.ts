import type { Requests } from '../../../core/messages.ts';
import type { Diagnostics } from '../features/diagnostics.ts';
import type { Settings } from '../settings.ts';
import type { Workspace } from '../workspace.ts';

export interface Session {
  workspace: Workspace;
  diagnostics: Diagnostics;
  settings: Settings;
}

export type Handler<Name extends keyof Requests> = (
  session: Session,
  params: Requests[Name][0],
) => Requests[Name][1] | Promise<Requests[Name][1]>;

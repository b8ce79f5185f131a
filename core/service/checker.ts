import type { Workspace } from '../document/workspace.ts';
import type { ModeName } from '../features/check/modes.ts';
import { type CheckResult, checkExactly, checkPaths } from './check.ts';

/** The part of the service that a plain check needs, so that its program can be small. */
export class Checker {
  constructor(protected readonly workspace: Workspace) {}

  /** Checks files and folders, each file with the feedback and the rounds that belong to it. */
  check(paths: readonly string[]): CheckResult {
    return checkPaths(this.workspace, paths);
  }

  /** Checks exactly these files, in the roles that the mode gives them. */
  checkExactly(mode: ModeName, files: readonly string[]): CheckResult {
    return checkExactly(this.workspace, mode, files);
  }
}

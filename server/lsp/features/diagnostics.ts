import { type Connection, type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver/node';
import { isError, type Problem } from '../../../core/index.ts';
import { checkFile } from '../../../core/language.ts';
import { CHANGED } from '../../../core/messages.ts';
import type { EditorFiles } from '../editor-files.ts';
import { linkToRule } from '../rule-links.ts';
import type { Settings } from '../settings.ts';

/** Long enough to gather a burst of keystrokes or file events, short enough to feel live. */
const GATHER = 30;

/** Keeps the editor's problems current. Any change may touch any linked file, so all shown files are checked again. */
export class Diagnostics {
  /** Files that "Check rounds" reported on. They stay listed, and live, although they are not open. */
  private readonly pinned = new Set<string>();
  private readonly published = new Map<string, string>();
  private timer?: NodeJS.Timeout;
  private isChangeUntold = false;
  /** Runs once a burst of changes has been taken in. */
  afterEach?: () => void;

  constructor(
    private readonly connection: Connection,
    private readonly files: EditorFiles,
    private readonly settings: Settings,
  ) {}

  /** The preview has asked for its view already. The problems follow. */
  edited(): void {
    this.publishSoon();
  }

  /** For any other change, which may be one of many. */
  schedule(): void {
    this.isChangeUntold = true;
    this.publishSoon();
  }

  private publishSoon(): void {
    this.timer ??= setTimeout(async () => {
      await this.files.indexed();
      await this.settings.loaded();
      this.timer = undefined;
      this.publish();
      if (this.isChangeUntold) this.connection.sendNotification(CHANGED);
      this.isChangeUntold = false;
      this.afterEach?.();
    }, GATHER);
  }

  pin(reported: readonly string[]): void {
    for (const file of reported) this.pinned.add(file);
    this.publish();
  }

  private publish(): void {
    const { files } = this;
    const workspace = files.workspace();
    const shown = new Set([...files.openFiles(), ...this.pinned].map((file) => files.uriOf(file)));
    for (const uri of new Set([...this.published.keys(), ...shown])) {
      const document = shown.has(uri) ? files.get(uri) : undefined;
      const problems = document ? checkFile(workspace, document).filter((problem) => this.settings.shows(problem)) : [];
      const diagnostics = problems.map((problem) => this.toDiagnostic(problem));
      // An editor moves squiggles as text is typed, so equal problems on new text are sent again.
      const state = JSON.stringify([files.versionOf(uri), diagnostics]);
      if (document ? this.published.get(uri) !== state : this.published.has(uri)) {
        this.connection.sendDiagnostics({ uri, version: files.versionOf(uri), diagnostics });
      }
      if (document) this.published.set(uri, state);
      else this.published.delete(uri);
    }
  }

  private toDiagnostic(problem: Problem): Diagnostic {
    return {
      source: 'Verdict',
      severity: isError(problem) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
      code: problem.code,
      codeDescription: linkToRule(problem.code),
      message: problem.message,
      range: problem.range,
      relatedInformation: problem.related?.map(({ file, range, message }) => ({
        location: { uri: this.files.uriOf(file), range },
        message,
      })),
    };
  }
}

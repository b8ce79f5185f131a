import type { Outcome } from '../../core/index.ts';
import { attempt, Failure } from '../../core/index.ts';
import { problemLines } from '../problem-text.ts';
import type { Project } from './project.ts';

interface Listeners {
  /** Hears of what keeps feedback from counting, once. */
  tell(lines: string[]): void;
  onChange(): void;
}

/** Follows the outcome of a review on disk. It looks, since file events do not cross every mount. */
export class OutcomeWatch {
  outcome: Outcome;
  private version: string;
  private told = '';

  constructor(
    private readonly project: Project,
    file: string,
    private readonly listeners: Listeners,
  ) {
    this.version = project.versionAround(file);
    this.outcome = project.service().outcome(file);
  }

  /** Looks again. A review that is gone or broken meanwhile is unanswered, since it may be written anew. */
  isAnswered(): boolean {
    const { review, kind } = this.outcome;
    if (kind === 'answered') return true;
    const version = this.project.versionAround(review);
    if (version !== this.version) {
      this.version = version;
      const found = attempt(() => this.project.service().outcome(review));
      this.outcome =
        found instanceof Failure
          ? { kind, exitCode: 3, review, reasons: found.reasons, problems: found.details.problems ?? [] }
          : found;
      this.listeners.onChange();
    }
    if (this.outcome.kind === 'answered') return true;
    const news = [...problemLines(this.outcome.problems), ...this.outcome.reasons];
    if (news.join() !== this.told) this.listeners.tell(news);
    this.told = news.join();
    return false;
  }
}

import { lastWordsFinder } from './last-words.ts';
import { chromeFinder, cueAt, logFinder, promptFinder, searchIn, spinnerFinder } from './line-cues.ts';
import { type Cue, type Lines, range } from './lines.ts';
import { Modal } from './modal.ts';
import { applyOrdering, type Cues, shortName } from './ordering.ts';
import type { Primitive, Profile } from './schema.ts';
import { squashFinder } from './squash.ts';
import type { Status } from './state.ts';

type Group = Primitive<'dispatchOrder'>['order'][number];

const USUAL_ORDER: Group[] = ['modal', 'cue-ordering', 'spinner', 'error-detection', 'settled-prompt'];

/** What one screen says, with no regard to time. */
export interface ScreenReading {
  status: Status;
  /** The screen without its footer, whose clocks and tips change by themselves. */
  content: string;
  /** The part of the screen above the prompt, which typing does not change. */
  transcript: string;
}

/** A profile, ready to read screens. Making one throws a SyntaxError for a bad pattern. */
export class Reader {
  readonly label: string;
  readonly commands: readonly string[];
  readonly keepsLastState: boolean;
  private readonly find;

  constructor(
    readonly name: string,
    private readonly profile: Profile,
  ) {
    this.label = profile.label ?? name;
    this.commands = profile.commands ?? [name];
    this.keepsLastState = profile.dispatchOrder?.onNoMatch === 'preserve-last';
    this.find = {
      modal: this.prepare('modal', (spec) => new Modal(spec)),
      squashed: this.prepare('approvalSquash', squashFinder),
      chrome: this.prepare('footerChrome', chromeFinder),
      spinner: this.prepare('spinner', spinnerFinder),
      prompt: this.prepare('settledPrompt', promptFinder),
      logged: this.prepare('sessionProtocol', logFinder),
      lastWords: this.prepare('assistantBlock', (spec) => lastWordsFinder(spec, profile.settledPrompt)),
    };
  }

  private prepare<Key extends keyof Profile, Finder>(key: Key, make: (spec: Primitive<Key>) => Finder) {
    const spec = this.profile[key];
    try {
      return spec ? make(spec) : undefined;
    } catch (cause) {
      throw new SyntaxError(`In "${key}": ${(cause as Error).message}.`);
    }
  }

  read(lines: Lines): ScreenReading {
    const { find, profile } = this;
    const chrome = new Set(find.chrome?.(lines));
    const squashed = find.squashed?.(lines);
    const modal = find.modal?.find(lines) ?? squashed;
    const masked = this.maskOf(lines, chrome, modal);
    const search = searchIn(lines, masked, profile.indexFinder);
    const [spinner, prompt] = [find.spinner?.(search), find.prompt?.(search, lines)];

    const cues: Cues = new Map([
      ['modal', modal],
      ['spinner', spinner],
      ['settled-prompt', prompt],
      ['footer-chrome', cueAt(chrome.size > 0 ? Math.max(...chrome) : undefined)],
    ]);
    const lastWords = find.lastWords?.(lines, new Set([...chrome, ...linesOfCue(spinner), ...linesOfCue(modal)]));
    cues.set('assistant-block', cueAt(lastWords?.start));
    const ordered = applyOrdering(profile.cueOrdering?.rules ?? [], cues);

    const logged = find.logged?.(lines, masked);
    const groups: Partial<Record<Group, Cue>> = {
      modal: cues.get('modal'),
      'approval-stitching': cues.get('modal') && squashed,
      'cue-ordering': ordered,
      spinner: cues.get('spinner'),
      'settled-prompt': cues.get('settled-prompt'),
    };
    if (logged) groups[logged.group] ??= logged.cue;
    const { order = USUAL_ORDER, onNoMatch } = profile.dispatchOrder ?? {};
    const decisive = order.map((group) => groups[group]).find(Boolean);

    const state = decisive?.state ?? (onNoMatch === 'idle' ? 'idle' : 'unknown');
    const asked = state === 'approval' && { question: decisive?.question, choices: decisive?.choices };
    const textAbove = (end?: number) =>
      lines
        .slice(0, end)
        .filter((line, index) => line && !chrome.has(index))
        .join('\n');
    return {
      status: { state, ...asked, lastWords: lastWords?.text },
      content: textAbove(),
      transcript: textAbove(prompt?.line),
    };
  }

  /** The lines that are never taken for a spinner or a prompt. */
  private maskOf(lines: Lines, chrome: ReadonlySet<number>, modal: Cue | undefined): Set<number> {
    const ignored = this.profile.indexFinder?.ignoreInsideRegions?.map(shortName) ?? [];
    const block = ignored.includes('assistant-block') ? this.find.lastWords?.(lines, chrome) : undefined;
    return new Set([
      ...chrome,
      ...(ignored.includes('modal') ? linesOfCue(modal) : []),
      ...(block ? range(block.start, block.end) : []),
    ]);
  }
}

function linesOfCue(cue: Cue | undefined): number[] {
  return cue ? range(cue.from ?? cue.line, cue.line + 1) : [];
}

import { type Cue, compile, isRule, type Lines, oneLine, range, unframed } from './lines.ts';
import { sentenceAt } from './question.ts';
import type { Primitive } from './schema.ts';

type Region = [start: number, end: number];

interface Button {
  line: number;
  label: string;
}

export class Modal {
  private readonly questions: RegExp[];
  private readonly button: RegExp;
  private readonly selected?: RegExp;
  private readonly inlineButton?: RegExp;
  private readonly header?: RegExp;

  constructor(private readonly spec: Primitive<'modal'>) {
    const { selectedPattern, inlineButtonPattern, contextHeader } = spec;
    const questions = [{ regex: spec.questionPattern, flags: spec.questionFlags }, ...(spec.questionVariants ?? [])];
    this.questions = questions.map(({ regex, flags = 'i' }) => compile(regex, flags));
    this.button = compile(spec.buttonPattern, spec.buttonFlags);
    if (selectedPattern) this.selected = compile(selectedPattern);
    if (contextHeader) this.header = compile(contextHeader.regex, contextHeader.flags ?? 'i');
    if (inlineButtonPattern) {
      const { source, flags } = compile(inlineButtonPattern, spec.inlineButtonFlags ?? 'i');
      this.inlineButton = new RegExp(source, `${flags}g`);
    }
  }

  find(screen: Lines): Cue | undefined {
    const lines = screen.map(unframed);
    const found = this.regionsOf(lines).flatMap((region) =>
      this.questions.flatMap((question) => this.findIn(lines, region, question) ?? []),
    );
    // The lowest modal is the live one. Of the questions that lead to it, the first pattern's is the best.
    return found.sort((a, b) => b.line - a.line)[0];
  }

  private regionsOf(lines: Lines): Region[] {
    if ((this.spec.scope ?? 'between-last-two-separators') !== 'between-last-two-separators')
      return [[0, lines.length]];
    const rules = lines.flatMap((line, index) => (isRule(line) ? [index] : []));
    const [last = -1, before = -1] = rules.reverse();
    // The end of the screen closes a modal as well as a rule does.
    return [
      [last + 1, lines.length],
      [before + 1, last],
    ];
  }

  private findIn(lines: Lines, [start, end]: Region, question: RegExp): Cue | undefined {
    const { scope, scopeWindowLines = 16 } = this.spec;
    for (const asked of range(start, end).reverse()) {
      const line = lines[asked] ?? '';
      if (!question.test(line) || this.isPartOfButton(lines, asked)) continue;
      const reach = scope === 'window-around-question' ? Math.min(end, asked + 1 + scopeWindowLines) : end;
      const buttons = this.buttonsIn(lines, asked, reach);
      const [first, last] = [buttons[0], buttons.at(-1)];
      if (!first || !last) continue;

      const top = scope === 'window-around-question' ? Math.max(start, asked - scopeWindowLines) : start;
      const header = this.header?.exec(lines.slice(top, Math.max(first.line, asked + 1)).join('\n'));
      const words = [sentenceAt(lines, asked, first.line), header?.[1] ?? header?.[0] ?? ''].map(oneLine);
      const choices = buttons.map(({ label }) => label);
      return { state: 'approval', from: asked, line: last.line, question: joinOnce(words), choices };
    }
    return undefined;
  }

  /** None, unless they are enough for a modal. */
  private buttonsIn(lines: Lines, asked: number, end: number): Button[] {
    const { minButtons = 2, buttonLabelGroup = 1, continuationLines } = this.spec;
    const buttons: Button[] = [];
    for (const line of range(asked + 1, end)) {
      const text = lines[line] ?? '';
      const match = this.button.exec(text);
      const previous = buttons.at(-1);
      if (match) buttons.push({ line, label: oneLine(match[buttonLabelGroup] ?? text) });
      else if (previous && continuationLines && this.isPartOfButton(lines, line)) previous.label += ` ${oneLine(text)}`;
    }
    const hasSelection = buttons.some(({ line }) => this.selected?.test(lines[line] ?? '') ?? true);
    if (buttons.length >= minButtons && hasSelection) return buttons;

    const inline = range(asked, end).flatMap((line) => {
      const matches = this.inlineButton ? [...(lines[line] ?? '').matchAll(this.inlineButton)] : [];
      return matches.map((match) => ({ line, label: oneLine(match[1] ?? match[0]) }));
    });
    return inline.length >= minButtons ? inline : [];
  }

  private isPartOfButton(lines: Lines, index: number): boolean {
    const line = lines[index] ?? '';
    if (this.button.test(line)) return true;
    return Boolean(this.spec.continuationLines) && /^\s+\S/.test(line) && this.isPartOfButton(lines, index - 1);
  }
}

function joinOnce([question = '', context = '']: string[]): string {
  return question.includes(context) ? question : `${question} (${context})`;
}

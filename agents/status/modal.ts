import { groupBy } from '../../core/toolkit.ts';
import { hintedMenuFinder } from './key-hints.ts';
import { type Cue, compile, isRule, type Lines, oneLine, range, sentenceAt, unframed } from './lines.ts';
import type { Primitive } from './schema.ts';

type Region = [start: number, end: number];

interface Button {
  line: number;
  lastLine: number;
  /** Buttons with a paragraph between them are of different menus. */
  menu: number;
  /** Absent where the profile cannot tell. */
  isSelected?: boolean;
  label: string;
  /** What starts to the right of this column describes the answer, and is no part of its label. */
  labelEnd?: number;
}

type Buttons = Record<'listed' | 'inline', Button[]>;

export class Modal {
  private readonly questions: RegExp[];
  private readonly button: RegExp;
  private readonly selected?: RegExp;
  private readonly inlineButton?: RegExp;
  private readonly header?: RegExp;
  private readonly history?: RegExp;
  private readonly findHinted?: ReturnType<typeof hintedMenuFinder>;

  constructor(private readonly spec: Primitive<'modal'>) {
    const { selectedPattern, inlineButtonPattern, contextHeader, historyPattern, keyHints } = spec;
    const questions = [{ regex: spec.questionPattern, flags: spec.questionFlags }, ...(spec.questionVariants ?? [])];
    this.questions = questions.map(({ regex, flags = 'i' }) => compile(regex, flags));
    this.button = compile(spec.buttonPattern, spec.buttonFlags);
    if (selectedPattern) this.selected = compile(selectedPattern);
    if (contextHeader) this.header = compile(contextHeader.regex, contextHeader.flags ?? 'i');
    if (historyPattern) this.history = compile(historyPattern);
    if (keyHints) this.findHinted = hintedMenuFinder(keyHints);
    if (inlineButtonPattern) {
      const { source, flags } = compile(inlineButtonPattern, spec.inlineButtonFlags ?? 'i');
      this.inlineButton = new RegExp(source, `${flags}g`);
    }
  }

  find(screen: Lines): Cue | undefined {
    const hinted = this.findHinted?.(screen);
    if (!hinted) return this.findByAnswers(screen);
    const menu = this.findByAnswers(hinted.lines);
    // A cursor further down is in a list whose answers the profile cannot read.
    const isOpenOne = menu && !hinted.lines.slice(menu.line + 1).some((line) => this.selected?.test(line));
    const cue: Cue = { ...(isOpenOne && menu), state: 'approval', line: screen.length - 1 };
    // An overlay hides a part of the conversation, which cannot be quoted then.
    return hinted.isOverlay ? { ...cue, from: 0 } : cue;
  }

  private findByAnswers(screen: Lines): Cue | undefined {
    const lines = screen.map(unframed);
    const found = this.regionsOf(lines).flatMap((region) => {
      const listed = this.listedButtons(lines, region);
      const inline = this.inlineButtons(lines, region);
      return this.questions.flatMap((question) => this.findIn(lines, region, question, { listed, inline }) ?? []);
    });
    // The lowest modal is the active one. If several patterns find its question, the first pattern wins.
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

  private listedButtons(lines: Lines, region: Region): Button[] {
    const { buttonLabelGroup = 1, continuationLines } = this.spec;
    const buttons: Button[] = [];
    let menu = 0;
    for (const line of range(...region)) {
      const text = lines[line] ?? '';
      const match = this.button.exec(text);
      const previous = buttons.at(-1);
      if (match) {
        const isSelected = this.selected?.test(text);
        const label = match[buttonLabelGroup] ?? text;
        const end = text.indexOf(label) + label.length;
        const labelEnd = end < text.length ? end : undefined;
        buttons.push({ line, lastLine: line, menu, isSelected, label: oneLine(label), labelEnd });
      } else if (continuationLines && previous?.lastLine === line - 1 && /^\s+\S/.test(text)) {
        const isOfLabel = text.search(/\S/) < (previous.labelEnd ?? text.length) && !isRule(text);
        if (isOfLabel) previous.label += ` ${oneLine(text)}`;
        previous.lastLine = line;
      } else if (text && !lines[line - 1]) {
        menu += 1;
      }
    }
    return buttons;
  }

  private inlineButtons(lines: Lines, region: Region): Button[] {
    const pattern = this.inlineButton;
    if (!pattern) return [];
    return range(...region).flatMap((line) =>
      Array.from((lines[line] ?? '').matchAll(pattern), ([whole, label = whole]) => {
        return { line, lastLine: line, menu: 0, label: oneLine(label) };
      }),
    );
  }

  private findIn(lines: Lines, [start, end]: Region, question: RegExp, { listed, inline }: Buttons): Cue | undefined {
    const { scope, scopeWindowLines = 16 } = this.spec;
    const reach = scope === 'window-around-question' ? scopeWindowLines : end;
    for (const asked of range(start, end).reverse()) {
      if (!question.test(lines[asked] ?? '')) continue;
      if (listed.some(({ line, lastLine }) => line <= asked && asked <= lastLine)) continue;
      const isInReach = ({ line }: Button) => line >= asked && line <= asked + reach;
      const menu = this.lastMenuOf(listed.filter(isInReach)) ?? this.lastMenuOf(inline.filter(isInReach)) ?? [];
      const [first, last] = [menu[0], menu.at(-1)];
      if (!first || !last) continue;
      if (lines.slice(asked, first.line).some((line) => this.history?.test(line))) return undefined;

      const around = lines.slice(Math.max(start, asked - reach), Math.max(first.line, asked + 1));
      const header = this.header?.exec(around.join('\n'));
      const words = [sentenceAt(lines, asked, first.line), header?.[1] ?? header?.[0] ?? ''].map(oneLine);
      const choices = menu.map(({ label }) => label);
      return { state: 'approval', from: asked, line: last.line, question: joinOnce(words), choices };
    }
    return undefined;
  }

  private lastMenuOf(buttons: Button[]): Button[] | undefined {
    const { minButtons = 2 } = this.spec;
    const menus = [...groupBy(buttons, ({ menu }) => menu).values()];
    return menus.findLast((menu) => menu.length >= minButtons && hasCursor(menu));
  }
}

/** A mark before every line is a quotation, not a cursor. */
function hasCursor(menu: Button[]): boolean {
  const marked = menu.filter(({ isSelected }) => isSelected).length;
  const isQuoted = marked > 1 && marked === menu.length;
  return menu.some(({ isSelected }) => isSelected === undefined) || (marked > 0 && !isQuoted);
}

function joinOnce([question = '', context = '']: string[]): string {
  return question.includes(context) ? question : `${question} (${context})`;
}

import { useMemo } from 'preact/hooks';
import { CopyButton } from './CopyButton.tsx';
import { changedLines, codeLines } from './code-lines.ts';

export interface CodeBlockProps {
  code: string;
  /** An earlier version, against which the lines are marked. */
  was?: string;
  /** A fence's language, or what `languageOfPath` gives. */
  language?: string;
  /** Shows line numbers, from this one. */
  firstLine?: number;
  /** The lines to stress, by their numbers, both ends included. */
  marked?: { from: number; to: number };
}

/** The text of the `pre` is exactly the code: line numbers are drawn by the style sheet. */
export function CodeBlock({ code, was, language, firstLine, marked }: CodeBlockProps) {
  const lines = useMemo(
    () => (was === undefined ? codeLines(code, language) : changedLines(was, code, language)),
    [code, was, language],
  );
  const first = firstLine ?? 1;
  const isMarked = (number: number) => marked && number >= marked.from && number <= marked.to;
  return (
    <div class="code-block" dir="ltr" style={{ '--digits': String(first + lines.length - 1).length }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines must scroll by the keyboard too. */}
      <pre tabIndex={0}>
        <code>
          {lines.map(({ runs, change }, index) => (
            <span
              key={index}
              class="code-line"
              data-line={firstLine === undefined ? undefined : first + index}
              data-change={change}
              data-chrome={(was !== undefined && change === 'removed') || undefined}
              data-marked={isMarked(first + index) || undefined}
            >
              {runs.map(({ text, scope }) => (scope ? <span class={scope}>{text}</span> : text))}
            </span>
          ))}
        </code>
      </pre>
      {/* A command that is pasted with its line end would run at once. */}
      {code && <CopyButton text={code.replace(/\r?\n$/, '')} />}
    </div>
  );
}

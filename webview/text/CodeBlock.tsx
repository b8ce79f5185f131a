export interface CodeBlockProps {
  code: string;
  /** A fence's language or a file's extension. */
  language?: string;
}

export function CodeBlock({ code }: CodeBlockProps) {
  return <pre>{code}</pre>;
}

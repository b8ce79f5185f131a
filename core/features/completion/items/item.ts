/** Something to insert at the cursor. */
export interface CompletionItem {
  label: string;
  kind: 'key' | 'value' | 'reference' | 'snippet' | 'file' | 'folder';
  /** The key, where the cursor expects one. */
  key?: string;
  /** The value, as a template. */
  value: unknown;
  /** Shown next to the label. */
  detail?: string;
  documentation?: string;
  /** Whether the editor should suggest again once this is inserted. */
  suggestsAgain?: boolean;
  /** Whether other names are valid too, so that this is never shown as a correction. */
  isOptional?: boolean;
}

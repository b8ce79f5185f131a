/** Something to put in a slot. */
export interface Offer {
  label: string;
  kind: 'key' | 'value' | 'reference' | 'snippet' | 'file' | 'folder';
  /** In a key's slot: the key. */
  key?: string;
  /** The value, as a template. */
  value: unknown;
  /** Shown beside the label. */
  beside?: string;
  documentation?: string;
  /** Whether the next thing to do is to choose again. */
  leadsOn?: boolean;
  /** Whether a name that is not offered is as good, so that this is no mend for one. */
  isOptional?: boolean;
}

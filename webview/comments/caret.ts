// A comment that moves to another block is drawn anew. Whoever was typing in it must go on in the same field.

/** A field that has left the page still knows its label and where its caret was. */
let last: { comment: string; label: string | undefined; field: Element } | undefined;

const labelOf = (field: Element) => (field as HTMLTextAreaElement).labels?.[0]?.textContent ?? undefined;

export function rememberFocus(comment: string, field: Element): void {
  last = { comment, label: labelOf(field), field };
}

export function forgetFocus(comment: string): void {
  if (last?.comment === comment) last = undefined;
}

/** Gives the focus back to where it was in this comment, or else to its first field. */
export function takeFocus(comment: string, frame: HTMLElement): void {
  const fields = [...frame.querySelectorAll('textarea')];
  const before = last?.comment === comment ? last : undefined;
  const field = before ? fields.find((one) => labelOf(one) === before.label) : fields[0];
  (field ?? frame).focus();
  if (before?.field instanceof HTMLTextAreaElement) {
    field?.setSelectionRange(before.field.selectionStart, before.field.selectionEnd);
  }
}

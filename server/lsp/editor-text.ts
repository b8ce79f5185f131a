import type { TextDocumentContentChangeEvent as Change, TextDocumentsConfiguration } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { AbridgedText } from '../../core/language.ts';

/** The text in an editor. A key edits it without its pictures, since copying those would take longer than a check. */
export class EditorText {
  static readonly sync: TextDocumentsConfiguration<EditorText> = {
    create: (uri, languageId, version, text) => new EditorText(uri, languageId, version, AbridgedText.of(text)),
    update: (editor, changes, version) => editor.update(changes, version),
  };

  private short: TextDocument;

  private constructor(
    readonly uri: string,
    readonly languageId: string,
    public version: number,
    public text: AbridgedText,
  ) {
    this.short = documentOf(text.short);
  }

  /** From one line to another, in either order. */
  hasPictureOn(line: number, otherLine = line): boolean {
    const start = { line: Math.min(line, otherLine), character: 0 };
    const end = { line: Math.max(line, otherLine) + 1, character: 0 };
    return this.text.hasPictureIn(this.short.getText({ start, end }));
  }

  private update(changes: Change[], version: number): this {
    this.version = version;
    const edited = this.editShort(changes);
    this.text = edited ?? AbridgedText.of(TextDocument.update(documentOf(this.text.whole), changes, 0).getText());
    if (this.text.short !== this.short.getText()) this.short = documentOf(this.text.short);
    return this;
  }

  /** Undefined where a change is on the line of a picture, whose columns are others in the short text. */
  private editShort(changes: Change[]): AbridgedText | undefined {
    for (const change of changes) {
      if (!('range' in change) || this.hasPictureOn(change.range.start.line, change.range.end.line)) return undefined;
      TextDocument.update(this.short, [change], 0);
    }
    return this.text.edited(this.short.getText());
  }
}

const documentOf = (text: string) => TextDocument.create('', '', 0, text);

// Positions in a text with pictures, found without reading them.

import type { Path } from '../base/json-path.ts';
import type { Position, Range } from '../base/problem.ts';
import { LONG_TEXT } from '../base/text/long-texts.ts';
import type { AbridgedText } from './abridged-text.ts';
import { Source } from './source.ts';
import { SpanIndex } from './span-index.ts';

/** Its text and offsets are those of the short text. The positions that it gives are those of the whole. */
export class ShortSource extends Source {
  constructor(
    private readonly abridged: AbridgedText,
    spanIndex?: SpanIndex,
  ) {
    super(abridged.short, spanIndex);
  }

  override positionAt(offset: number): Position {
    const { line, character } = super.positionAt(offset);
    return { line, character: this.abridged.wholeLength(this.text.slice(offset - character, offset)) };
  }
}

/** The whole of a valid text, which looks a path up in the short one. */
export class PicturedSource extends Source {
  private readonly short: Source;

  constructor(json: AbridgedText) {
    super(json.whole, new SpanIndex(json.whole));
    this.short = new ShortSource(json, new SpanIndex(json.short));
  }

  override rangeAt(path: Path, part?: 'key'): Range {
    const mayHavePictureAsKey = path.some((key) => String(key).length >= LONG_TEXT);
    return mayHavePictureAsKey ? super.rangeAt(path, part) : this.short.rangeAt(path, part);
  }
}

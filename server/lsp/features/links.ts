import type { DocumentLink } from 'vscode-languageserver/node';
import { isWebAddress } from '../../../core/base/text/links.ts';
import { everyPart, rootOf } from '../../../core/features/navigation/walk.ts';
import { targetOfRef } from '../code-refs.ts';
import { rangeOfMention } from '../cursor.ts';
import { uriOf } from '../uris.ts';
import type { Subject } from './feature.ts';

export function links({ document, workspace }: Subject): DocumentLink[] {
  function targetOf(key: string, text: string): string | undefined {
    if (isWebAddress(text)) return text;
    const code = key === 'ref' ? targetOfRef(workspace, document.file, text) : undefined;
    return code && `${uriOf(code.file)}#L${code.line ?? 1}`;
  }

  return [...everyPart(rootOf(document))].flatMap(({ value, schema }) =>
    ['ref', 'source'].flatMap((key) => {
      const text = value[key];
      const target = schema.properties?.[key] && typeof text === 'string' && targetOf(key, text);
      return target ? [{ range: rangeOfMention({ document, place: { owner: value, key } }), target }] : [];
    }),
  );
}

import type { DocumentLink } from 'vscode-languageserver/node';
import { quietly, Service } from '../../../core/index.ts';
import { everyContainer, rootOf } from '../../../core/language.ts';
import { isWebAddress } from '../../../core/toolkit.ts';
import { uriOf } from '../../files/uris.ts';
import { rangeOfMention } from '../cursor.ts';
import type { Subject } from './feature.ts';

export function links({ document, workspace }: Subject): DocumentLink[] {
  function targetOf(key: string, text: string): string | undefined {
    if (isWebAddress(text)) return text;
    const code = key === 'ref' ? quietly(() => new Service(workspace).resolveRef(document.file, text)) : undefined;
    return code && `${uriOf(code.file)}#L${code.line ?? 1}`;
  }

  return [...everyContainer(rootOf(document))].flatMap(({ value, schema }) =>
    ['ref', 'source'].flatMap((key) => {
      const text = value[key];
      const target = schema.properties?.[key] && typeof text === 'string' && targetOf(key, text);
      return target ? [{ range: rangeOfMention({ document, place: { owner: value, key } }), target }] : [];
    }),
  );
}

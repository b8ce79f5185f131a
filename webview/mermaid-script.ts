// Mermaid is many times the size of the page, so a host runs its script only when a drawing is asked for.
import type { Mermaid } from 'mermaid';

/** A host's `loadMermaid`, given how that host runs the script. After a failure, the next call tries again. */
export function mermaidLoader(runScript: () => Promise<unknown>): () => Promise<Mermaid> {
  let loading: Promise<Mermaid> | undefined;
  return () => {
    loading ??= runScript().then(
      () => Reflect.get(globalThis, 'mermaid'),
      (failure) => {
        loading = undefined;
        throw failure;
      },
    );
    return loading;
  };
}

/** For a page that is served: its HTML holds the script element, with address and nonce, in a template. */
export function runLinkedScript(): Promise<unknown> {
  const template = document.getElementById('mermaid-script') as HTMLTemplateElement;
  const { src, nonce } = template.content.firstElementChild as HTMLScriptElement;
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error('Mermaid could not be loaded. Open the preview again.'));
    document.head.append(Object.assign(document.createElement('script'), { nonce, src, onload, onerror }));
  });
}

/** For an exported page, which holds the script gzipped, in base64. */
export async function runPackedScript(): Promise<void> {
  const { textContent: packed, nonce } = document.getElementById('mermaid-script') ?? {};
  if (!packed) throw new Error('This page was exported without Mermaid. Export it again.');
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
  document.head.append(Object.assign(document.createElement('script'), { nonce, text }));
}

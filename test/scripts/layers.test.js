import { expect, it } from 'vitest';
import { wrongImports } from '../../scripts/lint/layers.mjs';

const faultsOf = (file, text) => [...wrongImports(file, text)];

it.each([
  ['core/schema/a.ts', "import { b } from '../document/b.ts';", 'core/schema lies below core/document'],
  ['core/base/a.ts', "import type { B } from '../service/b.ts';", 'core/base lies below core/service'],
  ['core/meaning/answers/a.ts', "export * from '../chains/b.ts';", 'answers lies below core/meaning/chains'],
  ['core/features/check/a.ts', "const b = import('../fixes/b.ts');", 'check lies below core/features/fixes'],
  ['core/features/novel/a.ts', "import {\n  b,\n} from '../check/b.ts';", ':3: core/features/novel is in no layer'],
  ['core/service/a.ts', "import { b } from '../../desk/b.ts';", 'core/ may not import desk/b.ts'],
  ['server/cli/a.ts', "import { b } from '../../core/service/send.ts';", 'server/ may not import core/service/send.ts'],
  ['server/mcp/a.ts', "import { b } from '../cli/check.ts';", 'server/mcp lies below server/cli'],
  ['client/a.ts', "import { b } from '../server/files/disk.ts';", 'client/ may not import server/files/disk.ts'],
  ['desk/a.ts', "import { b } from '../core/base/limits.ts';", 'desk/ may not import core/base/limits.ts'],
  ['webview/ui/a.tsx', "import { b } from '../state/page.ts';", 'webview/ui lies below webview/state'],
  ['webview/form/a.tsx', "import { b } from '../../core/index.ts';", 'webview/ may not import core/index.ts'],
])('refuses in %s: %s', (file, text, fault) => {
  expect(faultsOf(file, text)).toEqual([expect.stringContaining(fault)]);
});

it.each([
  ['core/service/a.ts', "import { b } from '../features/check/b.ts';"],
  ['core/rules/review/a.ts', "import { b } from '../feedback/b.ts';"],
  ['server/cli/a.ts', "import { Service } from '../../core/index.ts';"],
])('allows in %s: %s', (file, text) => {
  expect(faultsOf(file, text)).toEqual([]);
});

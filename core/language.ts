// The entry to `core` for the language server: what an editor asks about one place in a text.
export { resolveInProject } from './base/project.ts';
export { isSound, refusalOf } from './document/refusals.ts';
export { recoverValue } from './document/syntax.ts';
export { checkFile } from './features/check/workspace-check.ts';
export { CompletionContext, type UnparsedFile } from './features/completion/context.ts';
export { type Cursor, cursorAt } from './features/completion/cursor.ts';
export { completionsAt } from './features/completion/items/index.ts';
export type { CompletionItem } from './features/completion/items/item.ts';
export { quickFixes } from './features/fixes/index.ts';
export { summaryOfAnswer, verdictInWords } from './features/navigation/answer-hints.ts';
export { type Mention, Mentions } from './features/navigation/mentions.ts';
export { type Heading, outlineOf } from './features/navigation/outline.ts';
export { Renaming } from './features/navigation/rename.ts';
export { everyContainer, rootOf } from './features/navigation/walk.ts';
export { pastOf } from './meaning/chains/chain.ts';
export { feedbackOn } from './meaning/chains/find.ts';
export { carriersIn } from './meaning/chains/open-points.ts';

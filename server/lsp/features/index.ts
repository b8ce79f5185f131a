import {
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  type ServerCapabilities,
  ShowMessageNotification,
} from 'vscode-languageserver/node';
import type { EditorFiles } from '../editor-files.ts';
import type { Settings } from '../settings.ts';
import { codeActions, withEdit } from './code-actions.ts';
import { codeLenses, lensCommandsFor } from './code-lenses.ts';
import { complete } from './completion/index.ts';
import type { Subject } from './feature.ts';
import { foldingRanges } from './folding.ts';
import { formatDocument } from './formatting.ts';
import { hover } from './hover.ts';
import { inlayHints } from './inlay-hints.ts';
import { links } from './links.ts';
import { definition, highlights, references } from './navigation.ts';
import { prepareRename, rename } from './rename.ts';
import { documentSymbols, workspaceSymbols } from './symbols.ts';

export const featuresFor = (editor: ClientCapabilities): ServerCapabilities => ({
  completionProvider: { triggerCharacters: ['"', '/'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentLinkProvider: {},
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
  documentFormattingProvider: true,
  renameProvider: { prepareProvider: true },
  codeLensProvider: lensCommandsFor(editor).length > 0 ? {} : undefined,
  inlayHintProvider: true,
  codeActionProvider: { codeActionKinds: ['quickfix'], resolveProvider: true },
});

export function serveFeatures(
  connection: Connection,
  files: EditorFiles,
  settings: Settings,
  editor: ClientCapabilities,
): void {
  /** Answers from the text as it was when the request came. A file that is not ours gets nothing. */
  function serve<Params extends { textDocument: { uri: string } }, Result>(
    feature: (subject: Subject, params: Params) => Result,
  ) {
    return (params: Params) => {
      const document = files.get(params.textDocument.uri);
      return document && !document.isUnread
        ? feature({ document, workspace: files.workspace(), files, editor }, params)
        : null;
    };
  }

  /** For answers that must not miss a file. After an edit in the meantime, a position would mean another place. */
  function whenIndexed<Params extends { textDocument: { uri: string } }, Result>(answer: (params: Params) => Result) {
    return async (params: Params) => {
      const version = files.versionOf(params.textDocument.uri);
      await files.indexed();
      if (files.versionOf(params.textDocument.uri) === version) return answer(params);
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text changed while the folder was being read.');
    };
  }

  connection.onCompletion((params) => {
    const document = files.textOf(params.textDocument.uri, params.position.line);
    return document ? complete({ document, workspace: files.workspace(), files, editor }, params) : null;
  });
  connection.onHover(serve(hover));
  connection.onDefinition(whenIndexed(serve(definition)));
  connection.onReferences(whenIndexed(serve(references)));
  connection.onDocumentHighlight(serve(highlights));
  connection.onDocumentLinks(serve(links));
  connection.onDocumentSymbol(serve(documentSymbols));
  connection.onWorkspaceSymbol(({ query }) => files.indexed().then(() => workspaceSymbols(files, query)));
  connection.onFoldingRanges(serve(foldingRanges));
  connection.onDocumentFormatting(serve(formatDocument));
  connection.onPrepareRename(whenIndexed(serve(prepareRename)));
  connection.onRenameRequest(whenIndexed(serve(rename)));
  connection.onCodeLens(serve(codeLenses));
  connection.languages.inlayHint.on(whenIndexed(serve(inlayHints)));
  connection.onCodeAction((params) => codeActions(files, settings, editor, params));
  const tell = (message: string) =>
    connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
  connection.onCodeActionResolve((action) => withEdit(files, action, tell));
}

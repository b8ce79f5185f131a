import {
  LSPErrorCodes,
  type Position,
  type PrepareRenameParams,
  type RenameParams,
  ResponseError,
  TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { Failure } from '../../../core/index.ts';
import { Mentions, Renaming } from '../../../core/language.ts';
import { groupBy } from '../../../core/toolkit.ts';
import { DraftFolder } from '../../files/draft-folder.ts';
import { userFolder } from '../../files/own-folders.ts';
import { mentionAt, rangeOfMention } from '../cursor.ts';
import type { Subject } from './feature.ts';

export function prepareRename(subject: Subject, { position }: PrepareRenameParams) {
  return tellingWhyNot(() => {
    const { mention, renaming } = begin(subject, position);
    const { start, end } = rangeOfMention(mention);
    const afterPrefix = { ...start, character: start.character + mention.name.length - renaming.id.length };
    return { range: { start: afterPrefix, end }, placeholder: renaming.id };
  });
}

export function rename(subject: Subject, { position, newName }: RenameParams): WorkspaceEdit {
  return tellingWhyNot(() => {
    const renamed = begin(subject, position).renaming.to(newName);
    const byFile = groupBy(renamed, ({ use }) => subject.files.uriOf(use.document.file));
    const changes = [...byFile].map(([uri, uses]) => [
      uri,
      uses.map(({ use, name }) => TextEdit.replace(rangeOfMention(use), name)),
    ]);
    return { changes: Object.fromEntries(changes) };
  });
}

function begin({ workspace, document }: Subject, position: Position) {
  const mentions = new Mentions(workspace);
  const mention = mentionAt(mentions, document, position);
  if (!mention) throw new Failure('request', 'Only an id can be renamed.');
  // An editor with no preview keeps no drafts, but `verdict open` may have some.
  const drafts = workspace.host.drafts ?? new DraftFolder(userFolder('drafts'));
  return { mention, renaming: new Renaming(mentions, drafts, mention) };
}

function tellingWhyNot<T>(attempt: () => T): T {
  try {
    return attempt();
  } catch (cause) {
    throw cause instanceof Failure ? new ResponseError(LSPErrorCodes.RequestFailed, cause.message) : cause;
  }
}

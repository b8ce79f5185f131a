// The extension's own requests. Most only hand a URI to the service as a path, and the result's path back as a URI.

import type { Connection } from 'vscode-languageserver/node';
import { Failure, quietly, Service } from '../../../core/index.ts';
import { DRAFTS_CHANGED, type Failed, type Requests, type WithUri } from '../../../core/messages.ts';
import { recordPlanStart } from '../../changes/plan-start.ts';
import { recompare } from '../../changes/recompare.ts';
import { pageAssets } from '../../files/assets.ts';
import { fileOf } from '../../files/uris.ts';
import { updateProgram } from '../../setup/program.ts';
import { setUp } from '../../setup/setup.ts';
import type { EditorFiles } from '../editor-files.ts';
import type { Diagnostics } from '../features/diagnostics.ts';
import type { Settings } from '../settings.ts';
import { comparisons, repositories, reviewChange } from './changes.ts';
import { inbox } from './inbox.ts';
import { followEdit, lastRound, reviewPlan } from './plans.ts';
import { pointerAt, rangeOf, view } from './preview.ts';
import { withUri } from './with-uri.ts';

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

/** Without its ending, "plan" sorts before "plan-2", so rounds are listed in their order. */
const stemOf = (file: string) => file.replace(/(?:\.review)?\.json$/, '');

export function serveRequests(connection: Connection, session: Session): void {
  const { files, diagnostics, settings } = session;
  const service = () => new Service(files.workspace());

  /** For a request that must not miss a file, or that writes one. */
  async function afterReindex<T extends object>(work: (service: Service) => T): Promise<WithUri<T>> {
    await files.reindex();
    const result = work(service());
    diagnostics.schedule();
    return withUri(files, result);
  }

  /** For a request that writes feedback, which may be a plan's go-ahead. */
  function answering<T extends object>(on: { uri: string; isTrusted?: boolean }, write: (service: Service) => T) {
    return afterReindex((now) => {
      const result = write(now);
      if (on.isTrusted) recordPlanStart(quietly(() => service().feedback(fileOf(on.uri))));
      return result;
    });
  }

  /** For a request that writes as the user types, and cannot wait for the disk to be searched each time. */
  async function onceIndexed<T>(write: () => T): Promise<T> {
    await files.indexed();
    diagnostics.schedule();
    return write();
  }

  const handlers: { [Name in keyof Requests]: (params: Requests[Name][0]) => Reply<Name> } = {
    'verdict/view': (params) => view(files, params),
    'verdict/pointerAt': (params) => pointerAt(files, params),
    'verdict/rangeOf': (params) => rangeOf(files, params),
    'verdict/resolveRef': ({ uri, ref }) => withUri(files, service().resolveRef(fileOf(uri), ref)),
    'verdict/readCode': ({ uri, ref }) => service().readCode(fileOf(uri), ref),
    'verdict/inbox': () => inbox(files),
    'verdict/loadDraft': ({ uri }) => service().loadDraft(fileOf(uri)),
    'verdict/keepDraft': ({ uri, changes }) => {
      service().keepDraft(fileOf(uri), changes);
      return null;
    },
    'verdict/moveDrafts': ({ from, to }) => {
      service().followMove(fileOf(from), fileOf(to));
      return null;
    },
    'verdict/send': ({ draft, consent, ...on }) => answering(on, (now) => now.send(fileOf(on.uri), draft, consent)),
    'verdict/import': ({ from, consent, ...on }) =>
      answering(on, (now) => now.importAnswers(fileOf(on.uri), fileOf(from), consent)),
    'verdict/export': ({ uri, includeCode }) =>
      afterReindex((now) => now.exportPage(fileOf(uri), pageAssets(), { includeCode })),
    'verdict/nextRound': ({ uri }) => afterReindex((now) => now.nextRound(fileOf(uri))),
    'verdict/report': ({ uri, task, pause, blocked, isTrusted }) =>
      afterReindex((now) =>
        now.report(fileOf(uri), { task, pause, blocked, recompare: isTrusted ? recompare : undefined }),
      ),
    'verdict/plan': (params) => afterReindex(() => reviewPlan(files, params)),
    'verdict/editPlan': (params) => onceIndexed(() => followEdit(files, params)),
    'verdict/lastRound': (params) => lastRound(files, params),
    'verdict/repositories': (params) => repositories(files, params),
    'verdict/comparisons': async (params) => {
      await files.reindex();
      return comparisons(files, params);
    },
    'verdict/change': (params) => afterReindex(() => reviewChange(params)),
    'verdict/diff': async ({ uri, paths }) => {
      await files.indexed();
      const view = service().diff(fileOf(uri), paths);
      return { ...view, later: view.later && files.uriOf(view.later) };
    },
    'verdict/editThread': async ({ uri, edit }) => {
      await files.indexed();
      service().editThread(fileOf(uri), edit);
      await connection.sendNotification(DRAFTS_CHANGED);
      return null;
    },
    'verdict/setUp': setUp,
    'verdict/updateAgentCopy': () => {
      updateProgram();
      return null;
    },
    'verdict/checkRounds': async ({ uri }) => {
      await files.reindex();
      const { files: checked, ...result } = service().checkRounds(fileOf(uri), (problem) => settings.shows(problem));
      diagnostics.pin(checked);
      return result;
    },
    'verdict/reviews': async () => {
      await files.reindex();
      return files
        .workspace()
        .listings()
        .filter(({ kind }) => kind === 'review')
        .sort((a, b) => NATURAL_ORDER.compare(stemOf(a.file), stemOf(b.file)))
        .map(({ file, title = '' }) => ({ uri: files.uriOf(file), title }));
    },
  };

  function failed({ kind, reasons, details: { problems, see } }: Failure): Failed {
    // The files with errors need not be open, and would otherwise show none.
    if (problems) diagnostics.pin(problems.map(({ file }) => file));
    return { failure: { kind, reasons, problems, see: see && files.uriOf(see) } };
  }

  for (const [name, handle] of Object.entries(handlers)) {
    connection.onRequest(name, async (params): Promise<unknown> => {
      try {
        return await handle(params);
      } catch (thrown) {
        if (thrown instanceof Failure) return failed(thrown);
        throw thrown;
      }
    });
  }
}

interface Session {
  files: EditorFiles;
  diagnostics: Diagnostics;
  settings: Settings;
}

type Reply<Name extends keyof Requests> = Requests[Name][1] | Promise<Requests[Name][1]>;

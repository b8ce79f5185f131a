// What the served page may ask. No call names a file: each is about the one review that the command shows.

import { relative } from 'node:path';
import { attempt, Failure, nameOf, quietly, whyInTheWay } from '../../core/index.ts';
import type { Failed, ServedCalls } from '../../core/messages.ts';
import { shapes } from '../../core/messages.ts';
import { own } from '../../core/toolkit.ts';
import type { Project } from './project.ts';

const { shape, listOf, optional, text, change, draft } = shapes;

const PARAMS: Record<keyof ServedCalls, (params: unknown) => boolean> = {
  view: shape({}),
  loadDraft: shape({}),
  keepDraft: shape({ changes: listOf(change) }),
  send: shape({ draft, consent: optional((value) => value === 'copy' || shape({ replace: text })(value)) }),
  readCode: shape({ ref: text }),
};

type Handlers = { [Name in keyof ServedCalls]: (params: ServedCalls[Name][0]) => ServedCalls[Name][1] };

function handlersFor(project: Project, review: string): Handlers {
  return {
    view: () => project.service().view(review).view,
    loadDraft: () => project.service().loadDraft(review),
    keepDraft({ changes }) {
      project.service().keepDraft(review, changes);
      return {};
    },
    send({ draft, consent }) {
      project.walk();
      const delivery = project.service().send(review, draft, consent);
      const [name, path] = [nameOf(delivery.file), relative(project.root, delivery.file)];
      if (delivery.kind === 'sent') {
        return { sent: { name, path, hash: delivery.basedOn, holdUps: holdUpsOf(project, review) } };
      }
      const why = whyInTheWay(delivery).join(' ');
      return delivery.isElsewhere
        ? { question: `There is already ${path}. ${why} Save your answers beside the review?`, consent: 'copy' }
        : { question: `Replace ${path}? ${why}`, consent: { replace: delivery.hash } };
    },
    readCode: ({ ref }) => project.service().readCode(review, ref),
  };
}

/** Other feedback, broken or with other answers, keeps what was just sent from counting. */
function holdUpsOf(project: Project, review: string): string[] {
  const outcome = quietly(() => project.service().outcome(review));
  if (outcome?.kind !== 'unanswered') return [];
  const problems = outcome.problems.map(({ file, message }) => `${relative(project.root, file)}: ${message}`);
  return problems.length > 0 ? problems : outcome.reasons;
}

/** Undefined for what is no call of the page. */
export function answerCall(project: Project, review: string, name: string, params: unknown): object | undefined {
  if (!own(PARAMS, name)?.(params)) return undefined;
  const result = attempt(() => handlersFor(project, review)[name as keyof ServedCalls](params as never));
  if (!(result instanceof Failure)) return result;
  return { failure: { kind: result.kind, reasons: result.reasons } } satisfies Failed;
}

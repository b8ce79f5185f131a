import type { Connection, InlayHint, InlayHintParams } from 'vscode-languageserver/node';
import type { Item } from '../../../core/index.ts';
import type { AnsweredRound } from '../../../core/language.ts';
import { answeredRound, feedbackOn, isSound, openPoints, verdictInWords } from '../../../core/language.ts';
import { excerpt, indexBy, sameJson } from '../../../core/toolkit.ts';
import type { EditorFiles } from '../editor-files.ts';
import type { Subject } from './feature.ts';

/** Each answered item's verdict, after its id. */
export function inlayHints({ document, workspace }: Subject, { range }: InlayHintParams): InlayHint[] {
  if (document.kind !== 'review') return [];
  const copies = feedbackOn(workspace, document).filter((feedback) => feedback.readable);
  if (copies.length === 0) return [];
  const readers = copies.map((copy) => answerReader(answeredRound(workspace, document, copy), workspace.now()));
  const { source } = document;

  return document.value.items.flatMap((item, index) => {
    const answers = readers.map((read) => read(item));
    const answer = answers.find(Boolean);
    const node = answer && source.nodeAt(['items', index, 'id']);
    if (!answer || !node) return [];
    const end = node.offset + node.length;
    const position = source.positionAt(source.text[end] === ',' ? end + 1 : end);
    if (position.line < range.start.line || position.line > range.end.line) return [];
    const agree = answers.every((other) => other?.label === answer.label);
    return [{ position, paddingLeft: true, ...(agree ? answer : { label: 'Feedback files differ' }) }];
  });
}

/** An editor asks again when the review changes, but must be told when its feedback does. */
export function hintRefresher(connection: Connection, files: EditorFiles): () => void {
  let known: unknown[] = [];
  return () => {
    const current = files
      .workspace()
      .listings()
      .filter(({ kind }) => kind === 'feedback');
    const isSame = current.length === known.length && current.every((feedback, index) => feedback === known[index]);
    known = current;
    // An editor that fails to refresh has nothing more to be told.
    if (!isSame) connection.languages.inlayHint.refresh().catch(() => undefined);
  };
}

function answerReader(round: AnsweredRound, now: number) {
  const { feedback } = round;
  const changed = new Set(openPoints(round).flatMap(({ isChanged, answerKey }) => (isChanged ? answerKey : [])));
  const responses = indexBy(feedback.responses, (response) => response.itemId);
  return (item: Item): Pick<InlayHint, 'label' | 'tooltip'> | undefined => {
    const response = responses.get(item.id);
    const verdict = response && isSound(response, 'verdict') && verdictInWords(feedback, response, now);
    if (!response || !verdict) return undefined;
    const isSameQuestion =
      !changed.has(`item:${item.id}`) && response.title === item.title && sameJson(response.approval, item.approval);
    return {
      label: isSameQuestion ? excerpt(verdict, 60) : 'Changed since it was answered',
      tooltip: response.note ? excerpt(response.note, 1000) : undefined,
    };
  };
}

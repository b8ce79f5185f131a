import { own } from '../../core/base/collections.ts';
import type { RequestKind } from '../../core/meaning/answers/answers.ts';
import { withRequest } from '../../core/meaning/answers/edits.ts';
import { REQUEST_LABELS } from '../../core/meaning/answers/recap.ts';
import { useMarks, usePage } from '../state/page.ts';
import { Tool } from '../ui/Tool.tsx';
import { TextField } from './TextField.tsx';

const KINDS: RequestKind[] = ['example', 'explain'];
const ICONS = { example: 'lightbulb', explain: 'question' } as const;
const PROMPTS = { example: 'Of what? (optional)', explain: 'What is unclear? (optional)' };

const useRequests = (itemId: string) => useMarks(({ requests }) => own(requests, itemId));

export function RequestTools({ itemId }: { itemId: string }) {
  const { form } = usePage();
  const wishes = useRequests(itemId);

  function toggle(kind: RequestKind) {
    const note = wishes?.[kind];
    if (note) form.remove('Request withdrawn.', (answers) => withRequest(answers, itemId, kind, undefined));
    else form.edit((answers) => withRequest(answers, itemId, kind, note === undefined ? '' : undefined));
  }

  return KINDS.map((kind) => (
    <Tool
      key={kind}
      icon={ICONS[kind]}
      label={REQUEST_LABELS[kind]}
      pressed={wishes?.[kind] !== undefined}
      onClick={() => toggle(kind)}
    />
  ));
}

export function RequestNotes({ itemId }: { itemId: string }) {
  const { form } = usePage();
  const wishes = useRequests(itemId);
  return KINDS.filter((kind) => wishes?.[kind] !== undefined).map((kind) => (
    <TextField
      key={kind}
      labelled
      label={`You ask: ${REQUEST_LABELS[kind].toLowerCase()}`}
      placeholder={PROMPTS[kind]}
      value={wishes?.[kind]}
      onInput={(note) => form.edit((answers) => withRequest(answers, itemId, kind, note))}
    />
  ));
}

import { own } from '../../core/base/collections.ts';
import type { RequestKind } from '../../core/meaning/answers/answers.ts';
import { withRequest } from '../../core/meaning/answers/edits.ts';
import { REQUEST_LABELS } from '../../core/meaning/answers/recap.ts';
import { useCardState, usePage } from '../state/page.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { TextField } from './TextField.tsx';

const KINDS: RequestKind[] = ['example', 'explain'];
const ICONS = { example: 'lightbulb', explain: 'question' } as const;
const PROMPTS = { example: 'Of what? (optional)', explain: 'What is unclear? (optional)' };

const useRequests = (itemId: string) => useCardState(({ requests }) => own(requests, itemId));

export function RequestButtons({ itemId }: { itemId: string }) {
  const { form } = usePage();
  const requested = useRequests(itemId);

  function toggle(kind: RequestKind) {
    const note = requested?.[kind];
    if (note) form.remove('Request withdrawn.', (answers) => withRequest(answers, itemId, kind, undefined));
    else form.edit((answers) => withRequest(answers, itemId, kind, note === undefined ? '' : undefined));
  }

  return KINDS.map((kind) => (
    <ToolButton
      key={kind}
      icon={ICONS[kind]}
      label={REQUEST_LABELS[kind]}
      pressed={requested?.[kind] !== undefined}
      onClick={() => toggle(kind)}
    />
  ));
}

export function RequestNotes({ itemId }: { itemId: string }) {
  const { form } = usePage();
  const requested = useRequests(itemId);
  return KINDS.filter((kind) => requested?.[kind] !== undefined).map((kind) => (
    <TextField
      key={kind}
      labelled
      label={`You ask: ${REQUEST_LABELS[kind].toLowerCase()}`}
      placeholder={PROMPTS[kind]}
      value={requested?.[kind]}
      onInput={(note) => form.edit((answers) => withRequest(answers, itemId, kind, note))}
    />
  ));
}

// A plan on the page, and its revisions.
import { MemoryHost } from '../support/memory-host.js';
import { beginComment } from '../support/select.js';

export const PLAN = `# Move the cache

We move the cache out of the process.

## Storage

Entries live in Redis for ten minutes.

### Keys

1. Prefix each key with the tenant.
2. Hash the query.
3. Add the version.

## Rollout

Turn it on for everyone on Monday.

## Cleanup

Delete the old module.
`;

function submitted(files, text) {
  const host = new MemoryHost({ ...files, 'plan.md': text });
  const { file } = host.service.plan({ text, file: 'plan.md', folder: 'rounds', root: '.' });
  return { files: Object.fromEntries(host.files().map((name) => [name, host.text(name)])), show: file };
}

/** `open` is what `describePanel` gives. */
export async function openPlan(open, text = PLAN, options = {}) {
  const panel = await open({ ...submitted({}, text), ...options });
  return Object.assign(panel, {
    /** The agent hands in this text: the page follows the same round, or opens the next. */
    async revise(revised) {
      const { files, show } = submitted(panel.files, revised);
      panel.files = files;
      if (show === panel.uri) return panel.change(files[show]);
      Object.assign(panel, { uri: show, draft: undefined, state: undefined });
      await panel.load();
    },
    async mark(title, label) {
      await panel.item(title).hover();
      await panel.button(label, panel.item(title)).click();
    },
    async comment(title, words, comment) {
      await beginComment(panel, panel.item(title), words);
      await panel.page.keyboard.type(comment);
    },
    /** The verdicts that were sent, by item. */
    async decide(label, { agreesWithRest } = {}) {
      if (agreesWithRest) await panel.page.getByRole('checkbox', { name: /^Also agree/ }).check();
      await panel.button(label).click();
      await panel.page.getByText('Your answers are in').waitFor();
      return Object.fromEntries(panel.feedback.responses.map(({ itemId, verdict }) => [itemId, verdict]));
    },
  });
}

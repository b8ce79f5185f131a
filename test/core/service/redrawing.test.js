import { expect, it, vi } from 'vitest';
import { feedback, plan } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';
import { FEEDBACK, REVIEW, Window } from './support.js';

it.each([
  ['without answers', {}],
  ['with feedback on disk', { [FEEDBACK]: feedback(plan()) }],
])('a key in the title of a review %s redraws no control of its form', (_, files) => {
  const host = new MemoryHost({ [REVIEW]: plan(), ...files });
  const window = new Window(host);
  const redraw = vi.fn();
  window.form.subscribe(redraw);
  host.write(REVIEW, plan({ title: 'Another title' }));
  window.refresh({ draft: false });
  expect(window.view.review.title).toBe('Another title');
  expect(redraw).not.toHaveBeenCalled();
});

import { expect, test, vi } from 'vitest';
import { KeyedStore } from '../../webview/state/store.ts';

test('a change to one member is told only to those who watch it', () => {
  const store = new KeyedStore({ beds: 'Deeper.', path: 'Wider.' });
  const [onBeds, onPath] = [vi.fn(), vi.fn()];
  store.at('beds').subscribe(onBeds);
  store.at('path').subscribe(onPath);
  store.set({ beds: 'Deeper still.', path: 'Wider.' });
  expect(store.at('beds').state.member).toBe('Deeper still.');
  expect([onBeds.mock.calls.length, onPath.mock.calls.length]).toEqual([1, 0]);
});

test.each(['beds', 'constructor'])('the member "%s" can come and go', (key) => {
  const store = new KeyedStore({});
  const watched = store.at(key);
  expect(watched.state.member).toBeUndefined();
  store.set({ [key]: 'Deeper.' });
  expect(watched.state.member).toBe('Deeper.');
  store.set({});
  expect(watched.state.member).toBeUndefined();
});

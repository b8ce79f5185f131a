import { expect, it } from 'vitest';
import { comparedTexts } from '../../../core/features/form/compared-texts.ts';
import { placeAsMarkdown } from '../../../core/meaning/answers/places.ts';

const BEDS = { on: 'item', id: 'beds', title: 'Beds' };
const WORDS = { quote: '*two* $& beds', before: 'We dig', after: 'in May' };
const LINE = { quote: 'dig();', before: 'plan();', lines: { path: 'a.js', side: 'old', from: 2, to: 2 } };

const carried = (target, subject = BEDS) => ({ title: 'Why?', detail: placeAsMarkdown({ subject, target }) });

it('shows only the quote where that has changed', () => {
  expect(comparedTexts(carried(WORDS), carried({ ...WORDS, quote: 'no beds', after: 'in June' }))).toEqual({
    before: 'Why?\n*two* $& beds',
    after: 'Why?\nno beds',
    isPlaceChanged: false,
  });
});

it.each([
  ['the words around it', WORDS, carried({ ...WORDS, after: 'in June' }), 'In “Beds”:\n…We dig *two* $& beds in June…'],
  ['its part', { quote: 'dig' }, carried({ quote: 'dig' }, { on: 'brief' }), 'In the brief:\ndig'],
  [
    'its number',
    { quote: 'dig' },
    carried({ quote: 'dig', occurrence: { number: 2, of: 3 } }),
    'In “Beds”, number 2 of 3:\ndig',
  ],
  [
    'its line',
    LINE,
    carried({ ...LINE, lines: { ...LINE.lines, from: 5, to: 5 } }),
    'In a.js, old line 5:\nplan();\ndig();',
  ],
])('shows a quote in its place where only %s changed', (_, target, now, shown) => {
  expect(comparedTexts(carried(target), now)).toMatchObject({ after: `Why?\n${shown}`, isPlaceChanged: true });
});

it('leaves words that only begin like a place', () => {
  const wording = { title: 'Why?', detail: 'On the whole, it is fine.' };
  expect(comparedTexts(wording, wording).after).toBe('Why?\nOn the whole, it is fine.');
});

import type { Topic } from './topic.ts';

const DAY = 24 * 60 * 60_000;

const tomorrow = () => new Date(Date.now() + DAY).toISOString().replace(/\.\d+/, '');

export const ITEM_TOPICS: Record<string, Topic> = {
  review: {
    purpose: 'The file as a whole: items, sections, a choice, doubts, fields and the verdicts.',
    rules: [
      'With "sections", give every item a "sectionId". A "choose-one" section needs two or more items.',
      'Only a verdict of positive tone settles an item.',
      'Each key of an item\'s "fields" is declared in the review\'s "fields".',
      'Leave "continues", "answers" and "affects" to start_next_round, and "usage" to the command verdict usage.',
    ],
    shapesAt: [[]],
    leavesOut: ['usage', 'flow', 'step', 'diagram', 'diagrams', 'approval', 'answers', 'affects'],
    example: () => ({
      title: 'Where to keep sessions',
      ask: 'Pick a store, and say whether the doubt is real.',
      afterwards: 'I move the sessions to the store that you pick.',
      brief: { question: 'Where should sessions be kept?', explains: 'Each restart signs everybody out.' },
      fields: [{ key: 'effort', label: 'Effort' }],
      sections: [
        {
          id: 'stores',
          label: 'Options',
          mode: 'choose-one',
          recommended: { itemId: 'database', why: 'We run it already.' },
        },
        { id: 'doubts', label: 'What could be wrong', kind: 'challenge' },
      ],
      items: [
        { id: 'database', sectionId: 'stores', title: 'In the database', fields: { effort: 'A day' } },
        { id: 'cache', sectionId: 'stores', title: 'In a cache server', fields: { effort: 'Three days' } },
        {
          id: 'load',
          sectionId: 'doubts',
          title: 'Each request gets slower',
          summary: 'It has to look up its session first.',
          body: 'I have **not** measured this.',
        },
      ],
    }),
  },
  approval: {
    purpose: 'An item that asks to approve or decline one exact action.',
    rules: [
      'The person answers "approve" or "decline", whatever the verdict set says.',
      '"expiresAt" is in UTC, ends in "Z", and lies ahead. After it, a yes is void.',
      'It cannot be in a "choose-one" or "challenge" section.',
      'It records intent only. Your usual permission rules still hold.',
    ],
    shapesAt: [['items', 0, 'approval']],
    example: () => ({
      title: 'Clear out old sessions',
      items: [
        {
          id: 'delete-sessions',
          title: 'Delete the sessions that ended over a year ago',
          approval: {
            action: 'Delete old rows from the table "sessions"',
            scope: 'The staging database, about 40,000 rows',
            risk: 'medium',
            preview: "DELETE FROM sessions WHERE ended_at < now() - interval '1 year';",
            expiresAt: tomorrow(),
          },
        },
      ],
    }),
  },
};

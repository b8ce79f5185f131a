import { plan } from '../../support/fixtures.js';
import { checks, error } from '../check/check.js';

const refused = (createdAt, words) => [plan({ createdAt }), error('matches-the-schema', `"${createdAt}"`, words)];

checks('a refused date and time names its cause', {
  'a space': refused('2030-01-02 09:30:00Z', 'needs a "T" between date and time. Write "2030-01-02T09:30:00Z".'),
  'a zone without a colon': refused('2030-01-02T09:30+0530', 'needs a ":" in its zone. Write "2030-01-02T04:00:00Z".'),
  'no zone': refused('2030-01-02T09:30', 'not a real date and time with a zone'),
  'no such day': refused('2030-02-30 09:30Z', 'not a real date'),
});

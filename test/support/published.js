import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { SHARED } from './shared.js';

/** The published schema, with our two differences of shape: a website is a device, and seconds are optional. */
export function publishedValidator(kind) {
  const withWebsite = (key, value) => (key === 'enum' && value.includes('desktop') ? [...value, 'website'] : value);
  const { validate } = addFormats.get('date-time');
  const formats = { 'date-time': (time) => validate(time.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00')) };
  const read = (name) => JSON.parse(readFileSync(join(SHARED, `protocol/${name}.v1.schema.json`), 'utf8'), withWebsite);
  // Feedback refers to parts of the review's schema.
  return new Ajv({ strict: false, formats, schemas: [read('review'), read('feedback')] }).getSchema(read(kind).$id);
}

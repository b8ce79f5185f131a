// Writes the schema that helps with agent profiles in the user's settings.json. It reads the built bundle.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export function writeProfileSchema() {
  const { Profile } = createRequire(import.meta.url)('../dist/agents.js');
  const profiles = { type: 'object', additionalProperties: Profile };
  const settings = { properties: { 'verdict.agentStatus.profiles': profiles } };
  writeFileSync('dist/profiles.schema.json', JSON.stringify(settings, forEditor));
}

function forEditor(_key, schema) {
  if (schema?.meanings) return { ...schema, meanings: undefined, enumDescriptions: Object.values(schema.meanings) };
  if (schema?.expects) return { ...schema, expects: undefined, patternErrorMessage: `Use ${schema.expects}.` };
  return schema;
}

import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import type { Schema } from '../../core/toolkit.ts';
import { fieldOf, isAboutKeys, isRecord, keyFaults, pathOfPointer, quote, valueFault } from '../../core/toolkit.ts';
import { Reader } from './reader.ts';
import { Profile } from './schema.ts';
import claude from './shipped/claude.json';
import codex from './shipped/codex.json';

export const SHIPPED = { claude, codex } as Record<string, Profile>;

export interface Profiles {
  readers: Map<string, Reader>;
  /** One message for each of the user's profiles that cannot be used. */
  faults: string[];
}

/** The user's profiles come first, and one with the name of a shipped profile takes its place. */
export function loadProfiles(own: unknown = {}): Profiles {
  const readers = new Map<string, Reader>();
  const faults = isRecord(own) ? [] : ['The profiles must be an object, with each profile under its name.'];
  for (const [name, profile] of Object.entries(isRecord(own) ? own : {})) {
    try {
      readers.set(name, new Reader(name, checked(profile)));
    } catch (cause) {
      faults.push(`The profile ${quote(name)} is not used. ${(cause as Error).message}`);
    }
  }
  for (const [name, profile] of Object.entries(SHIPPED)) {
    if (!readers.has(name)) readers.set(name, new Reader(name, profile));
  }
  return { readers, faults };
}

let validate: ValidateFunction<Profile> | undefined;

function checked(profile: unknown): Profile {
  if (!isRecord(profile)) throw new TypeError('It must be an object in { }.');
  validate ??= new Ajv({ strict: false, verbose: true, meta: false, validateSchema: false }).compile<Profile>(Profile);
  if (validate(profile)) {
    const { modal, approvalSquash, spinner, settledPrompt, sessionProtocol } = profile;
    if (modal ?? approvalSquash ?? spinner ?? settledPrompt ?? sessionProtocol) return profile;
    throw new TypeError('It looks for nothing. Give it a "modal", "spinner", "settledPrompt" or "sessionProtocol".');
  }
  const [error] = validate.errors as [ErrorObject];
  const path = pathOfPointer(profile, error.instancePath);
  const schema = error.parentSchema as Schema;
  const fault = isAboutKeys(error)
    ? keyFaults(path, error.data as object, schema)[0]
    : valueFault(error, path, error.data, schema);
  const owner = fieldOf(isAboutKeys(error) ? path : path.slice(0, -1));
  throw new TypeError(`${owner && `In "${owner}": `}${fault?.message}`);
}

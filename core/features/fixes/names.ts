// Fixes for ids: take the near one, define the missing one, or make one unique.

import { nameOf } from '../../base/file-names.ts';
import { follow, type Path } from '../../base/json-path.ts';
import { freeName } from '../../base/text/free-name.ts';
import { nearest } from '../../base/text/nearest.ts';
import { placeholder } from '../../base/text/placeholder.ts';
import { quote } from '../../base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import type { Place } from '../../document/place.ts';
import { stepItems } from '../../meaning/review.ts';
import { feedbackScopesOf } from '../../meaning/symbols/feedback-scopes.ts';
import type { Definition, Reference, Scope } from '../../meaning/symbols/scope.ts';
import type { Mismatch } from '../../rules/misspelt-ids.ts';
import type { Review, Step } from '../../schema/types.ts';
import type { Fix, FixOf } from './fix.ts';
import { changeTo, renameKey } from './shape.ts';
import { shapeAt } from './skeleton.ts';

export function fixUnknownName(document: AnyDocument, reference: Reference, mismatch?: Mismatch): Fix[] {
  const near = useNearestName(document, reference);
  // A new screen that a step starts from would be unreachable, so it is not offered if a near name exists.
  const isTypo = near.length > 0 && (reference.use === 'step.from' || reference.use === 'flow.start');
  const created = document.kind === 'review' && !isTypo ? define(document, reference) : [];
  const otherSide = mismatch ? renameDefinition(document, mismatch).map(inDoubt) : [];
  return [...near, ...otherSide, ...(near.length > 0 ? created.map(inDoubt) : created)];
}

const inDoubt = (fix: Fix): Fix => ({ ...fix, doubtful: true });

/** Mends the definition; or else takes it for right, and changes the uses or defines what they name. */
export function fixMisspeltId(document: ReviewDocument, mismatch: Mismatch): Fix[] {
  const { definition, used, uses } = mismatch;
  const changes = uses.flatMap(
    (use) => respell(document, use.place, use.name.slice(0, -used.length) + definition.id).changes,
  );
  const title = `Change ${uses.length === 1 ? 'the reference' : `all ${uses.length} references`} to ${quote(definition.id)}`;
  const created = uses.flatMap((use) => define(document, use)).slice(0, 1);
  return [...renameDefinition(document, mismatch), ...[{ title, changes }, ...created].map(inDoubt)];
}

function renameDefinition(document: AnyDocument, { definition: { kind, id, definedAt }, used }: Mismatch): Fix[] {
  const title = `Rename the ${kind} ${quote(id)} to ${quote(used)}`;
  return definedAt ? [{ ...respell(document, definedAt.place, used), title }] : [];
}

export function restoreId({ document, place, name }: FixOf<'restore-id'>): Fix {
  return { ...respell(document, place, name), title: `Restore ${quote(name)} in ${nameOf(document.file)}`, document };
}

function respell(document: AnyDocument, place: Place, name: string): Fix {
  const path = document.pathOf(place);
  return place.part === 'key' ? renameKey(path, name) : changeTo(path, name);
}

function useNearestName(document: AnyDocument, { use, name, place, scope }: Reference): Fix[] {
  const isAnswered = (id: string) =>
    document.kind === 'feedback' && use === 'response.itemId' && feedbackScopesOf(document).answers.names.has(id);
  const isWrittenKey = (key: string) => place.part === 'key' && Object.hasOwn(place.owner, key);
  const free = [...scope.names.keys()].filter((other) => !isAnswered(other) && !isWrittenKey(other));
  const onlyKey = use === 'relationship.toColumn' && free.length === 1 ? free[0] : undefined;
  const meant = onlyKey ?? nearest(name, free);
  return meant === undefined ? [] : [respell(document, place, meant)];
}

interface NewEntry {
  noun: string;
  list: Path;
  entry: Record<string, unknown>;
}

function define(document: ReviewDocument, reference: Reference): Fix[] {
  const wanted = newEntry(document, reference);
  if (!wanted) return [];
  const { noun, list, entry } = wanted;
  const { items, maxItems = Number.POSITIVE_INFINITY } = shapeAt(document, list);
  const pattern = (items?.properties?.id ?? items?.properties?.key)?.pattern;
  const { length } = (follow(document.value, list) ?? []) as unknown[];
  if (length >= maxItems || (pattern && !new RegExp(pattern).test(reference.name))) return [];
  const title = `Create the ${noun} ${quote(reference.name)}`;
  return [{ title, changes: [{ op: 'append', path: list, values: [entry] }] }];
}

function newEntry(document: ReviewDocument, { use, name: id, place }: Reference): NewEntry | undefined {
  const review = document.value;
  const named = (noun: string, list: Path, key: string) => ({
    noun,
    list,
    entry: { id, [key]: placeholder(`the ${key} of this ${noun}`) },
  });
  switch (use) {
    case 'item.sectionId':
      return named('section', ['sections'], 'label');
    case 'step.part':
    case 'part.parent':
      return named('part', ['flow', 'parts'], 'title');
    case 'box.lane':
      return named('lane', [...document.pathOf(place).slice(0, 2), 'lanes'], 'title');
    case 'item.fields':
      return { noun: 'field', list: ['fields'], entry: { key: id, label: placeholder('the label of this field') } };
    case 'flow.start':
    case 'step.from':
    case 'outcome.to':
      return { noun: 'screen', list: ['flow', 'screens'], entry: newScreen(review, id) };
    case 'step.on': {
      const screen = review.flow?.screens.findIndex((other) => other.id === (place.owner as Step).from) ?? 0;
      return { noun: 'button', list: ['flow', 'screens', screen, 'blocks'], entry: newButton(id) };
    }
    default:
      return undefined;
  }
}

const newButton = (id: string) => ({ type: 'button', id, label: placeholder('the words on this button') });

/** A screen with a button for each step that starts on it. With no such step it is an end. */
function newScreen(review: Review, id: string) {
  const leaving = stepItems(review).filter(({ step }) => step.from === id);
  const buttons = [...new Set(leaving.map(({ step }) => step.on))].filter(Boolean).map(newButton);
  const title = placeholder('the title of this screen');
  return leaving.length > 0 ? { id, title, blocks: buttons } : { id, title, end: true };
}

const NUMBERED_KINDS = new Set(['comment', 'proposal', 'picture']);

export function makeUnique(document: AnyDocument, { kind, id, definedAt }: Definition, scope: Scope): Fix[] {
  // In feedback, only numbered ids may change. The others say what was answered.
  if (!definedAt || (document.kind === 'feedback' && !NUMBERED_KINDS.has(kind))) return [];
  const answers = document.kind === 'feedback' ? feedbackScopesOf(document).answers : undefined;
  const isTaken = (name: string) => scope.names.has(name) || !!answers?.names.has(name);
  const longest = kind === 'field' || kind === 'verdict' ? 24 : 64;
  const unique = freeName(id, isTaken, kind === 'field' ? '_' : '-', longest);
  return [{ ...changeTo(document.pathOf(definedAt.place), unique), title: `Rename this one to ${quote(unique)}` }];
}

// A change against the answered round before it: what is asked again, and why.

import { groupBy, indexBy } from '../../base/collections.ts';
import { GO_AHEAD } from '../../base/protocol.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { printable, series } from '../../base/text/words.ts';
import { followLines, type LineTarget, lineTarget, locateLines } from '../../meaning/answers/line-targets.ts';
import type { Target } from '../../meaning/answers/places.ts';
import type { AnsweredRound, StatementOf } from '../../meaning/answers/statements.ts';
import {
  type ChangePart,
  IS_GONE,
  type KeptChange,
  type LineSide,
  linesOf,
  type ReviewedFile,
} from '../../meaning/change.ts';
import { editsBetween } from '../../meaning/line-edits.ts';
import type { Plan, PlanPart, Reason } from '../../meaning/plan.ts';
import type { Item } from '../../schema/types.ts';
import { type OpenRemark, openRemarks } from '../plan/remarks.ts';
import { isOwed, reasonFor, type Stance, stancesIn } from '../plan/stance.ts';
import { hasLanded, isMasked, isSameFile, matchFiles, originOf } from './match.ts';

/** The round before: the plan's last, or one of the change. `kept` is absent for the first, and where it is lost. */
export interface Before {
  round: AnsweredRound;
  made: Plan;
  kept?: KeptChange;
}

export interface AskedPart {
  part: ChangePart;
  /** Absent for a part that is agreed and unchanged. */
  reason?: Reason;
  /** The answers to it that must be carried. */
  open: StatementOf<'item'>[];
}

export interface AskedRemark {
  item: Item;
  reason: Reason;
  on?: { part: ChangePart; target: Target; isGone: boolean };
}

export interface Asked {
  parts: AskedPart[];
  remarks: AskedRemark[];
  decision: Reason;
  files: ReviewedFile[];
}

export interface Revised {
  base: string;
  parts: ChangePart[];
  files: ReviewedFile[];
  replied: ReadonlySet<string>;
}

const GONE = { id: 'gone', title: 'No longer in the change' };
const REGROUPED = { id: 'regrouped', title: 'Now under other headings' };
/** For the parts of the round before that this one has no match for. */
export const FORMER_GROUPS = [REGROUPED, GONE];

/** The ids of the parts that are not agreed, or that have a comment in them. */
export function openPartsOf({ round, made }: Before): Set<string> {
  const stanceOn = stancesIn(round);
  const hosts = openRemarks(round, made, stanceOn).flatMap(({ partId }) => partId ?? []);
  return new Set([...hosts, ...made.parts.flatMap(({ id, items }) => (stanceOn(items).is === 'agreed' ? [] : id))]);
}

export function askedAfter(before: Before, revised: Revised): Asked {
  return new Revision(before, revised).asked();
}

class Revision {
  private readonly stanceOn;
  private readonly stored: Map<string, PlanPart>;
  private readonly earlierParts: Map<string, ChangePart>;
  private readonly earlierFiles: Map<string, ReviewedFile>;
  /** By the present path, and by the earlier one. */
  private readonly was: Map<string, ReviewedFile>;
  private readonly became: Map<string, ReviewedFile>;
  private readonly files: Map<string, ReviewedFile>;
  /** The id of the part that each earlier file was in. */
  private readonly holders: Map<string, string>;

  constructor(
    private readonly before: Before,
    private readonly revised: Revised,
  ) {
    const { parts = [], files = [] } = before.kept ?? {};
    const pairs = [...matchFiles(files, revised.files)];
    this.stanceOn = stancesIn(before.round);
    this.stored = indexBy(before.made.parts, ({ id }) => id);
    this.earlierParts = indexBy(parts, ({ id }) => id);
    this.earlierFiles = indexBy(files, ({ path }) => path);
    this.was = new Map(pairs.map(([now, was]) => [now.path, was]));
    this.became = new Map(pairs.map(([now, was]) => [was.path, now]));
    this.files = indexBy(revised.files, ({ path }) => path);
    this.holders = new Map(parts.flatMap(({ id, paths }) => paths.map((path) => [path, id])));
  }

  private get followsPlan(): boolean {
    return this.before.made.kind === 'plan';
  }

  asked(): Asked {
    const { round, made, kept } = this.before;
    const { replied, files } = this.revised;
    const all = [...this.revised.parts, ...this.goneParts()];
    const isChanged = !kept || files.some(({ path }) => !this.isSame(path)) || this.became.size < kept.files.length;
    const open = openRemarks(round, made, this.stanceOn);
    const places = {
      byId: indexBy(all, ({ id }) => id),
      byPath: new Map(all.flatMap((part) => part.paths.map((path) => [path, part]))),
    };
    const remarks = open.map((remark) => this.askedRemark(remark, places, isChanged));
    const remarksOn = groupBy(remarks, ({ on }) => on?.part);
    const parts = all.map((part) => this.askedPart(part, remarksOn.get(part) ?? []));

    const overall = this.stanceOn([made.decision]);
    const isPassedOver = overall.hasOwnWords || (overall.is === 'silent' && overall.reason === 'not-taken-up');
    return {
      parts: parts.filter(({ part, reason }) => reason || !part.isGone),
      remarks,
      decision: isPassedOver && !isChanged && !replied.has(GO_AHEAD) ? 'not-taken-up' : 'decision',
      files: files.map((file) => ({ ...file, lastLook: this.lastLookAt(file) })),
    };
  }

  private stanceOnPart(id: string | undefined): Stance | undefined {
    const stored = this.stored.get(id ?? '');
    return stored && this.stanceOn(stored.items);
  }

  private isSame(path: string): boolean {
    const [was, now] = [this.was.get(path), this.files.get(path)];
    return !!was && !!now && isSameFile(was, now);
  }

  private isAsItWas(earlierPath: string): boolean {
    const now = this.became.get(earlierPath);
    return !!now && this.isSame(now.path);
  }

  /** After a rename that git does not see, the old side stays with the deleted file. */
  private heirOf(was: ReviewedFile, side: LineSide): ReviewedFile | undefined {
    const now = this.became.get(was.path);
    return side === 'old' && now && !now.before ? (this.files.get(originOf(was) ?? '') ?? now) : now;
  }

  private goneParts(): ChangePart[] {
    const present = new Set(this.revised.parts.map(({ id }) => id));
    return [...this.stored.values()]
      .filter(({ id }) => !present.has(id))
      .map(({ id, title }): ChangePart => {
        const was = this.earlierParts.get(id);
        const part = { id, kind: was?.kind ?? 'file', title, paths: [], markdown: was?.markdown, isGone: true };
        const formerPaths = this.pathsOf(was).flatMap((path) => this.became.get(path)?.path ?? []);
        if (formerPaths.length === 0) return { ...part, groupId: GONE.id, summary: IS_GONE };
        const left = this.pathsOf(was).filter((path) => !this.became.has(path));
        return { ...part, formerPaths, groupId: REGROUPED.id, summary: aboutRegrouping(formerPaths, left) };
      });
  }

  private pathsOf(earlier: ChangePart | undefined): string[] {
    return earlier?.formerPaths ?? earlier?.paths ?? [];
  }

  /** Whether all its files stand in other parts now, where each is asked about in its own right. */
  private isRegrouped({ id, formerPaths }: ChangePart): boolean {
    return !!formerPaths && this.pathsOf(this.earlierParts.get(id)).every((path) => this.became.has(path));
  }

  private hasChanged(part: ChangePart, stance: Stance): boolean {
    const was = this.earlierParts.get(part.id);
    if (!was) return true;
    const hasLostFile = this.pathsOf(was).some((path) => !this.isAsItWas(path));
    if (part.isGone) return hasLostFile || (stance.is !== 'agreed' && !was.isGone && was.paths.length === 0);
    if (part.kind !== 'step')
      return hasLostFile || was.markdown !== part.markdown || !part.paths.every((path) => this.isKnown(path, part));
    // A step is taken up in the code, wherever that is. Once agreed, it is asked again only for a new reason.
    if (stance.is === 'agreed') return was.summary !== part.summary;
    return was.summary !== part.summary || this.revised.files.some(({ path }) => !this.isSame(path));
  }

  /** Unchanged, and either in this part before or agreed in another. */
  private isKnown(path: string, { id }: ChangePart): boolean {
    const holder = this.holders.get(this.was.get(path)?.path ?? '');
    return this.isSame(path) && (holder === id || this.stanceOnPart(holder)?.is === 'agreed');
  }

  private askedPart(part: ChangePart, remarks: AskedRemark[]): AskedPart {
    const own = this.stanceOnPart(part.id);
    const open = own?.open ?? [];
    if (this.followsPlan) return { part, open, reason: part.isGone && own?.is === 'agreed' ? undefined : 'asked' };

    const ofRemarks = (['not-taken-up', 'taken-up'] as const).find((one) =>
      remarks.some(({ reason }) => reason === one),
    );
    const asHost = remarks[0] && (ofRemarks ?? 'taken-up');
    if (!own) {
      const isKnown = part.kind === 'file' && part.paths.every((path) => this.isKnown(path, part));
      return { part, open, reason: asHost ?? (isKnown ? undefined : 'changed') };
    }
    const { kept } = this.before;
    if (own.is === 'agreed' && this.isRegrouped(part)) return { part, open, reason: asHost };
    if (part.isGone && own.is === 'agreed' && (!kept || hasLanded(kept, this.revised.base, this.revised.files))) {
      return { part, open, reason: asHost };
    }
    const reason = reasonFor(own, {
      isChanged: this.hasChanged(part, own),
      isReplied: this.revised.replied.has(part.id),
    });
    // A mark that only comments put there stands and falls with them.
    const followsComments = remarks.length > 0 && !(isOwed(own) && own.hasOwnWords);
    return { part, open, reason: followsComments ? asHost : reason };
  }

  private askedRemark(
    remark: OpenRemark,
    places: Record<'byId' | 'byPath', Map<string, ChangePart>>,
    isAnyChanged: boolean,
  ): AskedRemark {
    const { item, stance, partId = '', target } = remark;
    const home = places.byId.get(partId);
    const isReplied = this.revised.replied.has(item.id) || this.revised.replied.has(partId);
    const because = (isChanged: boolean) =>
      this.followsPlan ? 'asked' : (reasonFor(stance, { isChanged, isReplied }) as Reason);
    if (!home || !target) return { item, reason: because(isAnyChanged) };
    const { lines } = target;
    if (!lines) {
      const isChanged = this.hasChanged(home, stance);
      return { item, reason: because(isChanged), on: { part: home, target, isGone: false } };
    }

    const was = this.earlierFiles.get(lines.path);
    const now = was ? this.heirOf(was, lines.side) : this.files.get(lines.path);
    const reason = because(was ? !this.isAsItWas(lines.path) : !!now || !this.before.kept);
    if (!now) return { item, reason, on: { part: home, target, isGone: true } };
    const side = lines.side === 'old' ? 'before' : 'after';
    const text = linesOf(now[side]?.text);
    const range = { ...lines, path: now.path };
    const followed = follow({ ...target, lines: range }, was && linesOf(was[side]?.text), text, remark.wasGone);
    return { item, reason, on: { part: places.byPath.get(now.path) ?? home, ...followed } };
  }

  /** Only a file that was judged has had a look. One that was passed over in silence is still to be read whole. */
  private lastLookAt(now: ReviewedFile): ReviewedFile['lastLook'] {
    const was = this.was.get(now.path);
    const stance = this.stanceOnPart(this.holders.get(was?.path ?? ''));
    if (!was || !stance || !hasLastLook(was, now)) return undefined;
    if (stance.is !== 'silent' && isSameFile(was, now)) return undefined;
    const seen = stance.is === 'silent' ? was.lastLook : { version: was.after };
    if (!seen || seen.version?.oid === now.after?.oid) return undefined;
    const [older, newer] = [seen.version, now.after].map((version) => (version ? version.text : ''));
    const isShown = older !== undefined && newer !== undefined;
    return { version: seen.version, edits: isShown ? editsBetween(endedLinesOf(older), endedLinesOf(newer)) : [] };
  }
}

/** Not where the way from one new side to the next could leave out a part of what is now to be judged. */
function hasLastLook(was: ReviewedFile, now: ReviewedFile): boolean {
  const isReadAlike = was.after?.isLatin1 === now.after?.isLatin1;
  return was.before?.oid === now.before?.oid && isReadAlike && !isMasked(now);
}

function aboutRegrouping(present: string[], left: string[]): string {
  const named = (paths: string[]) => sanitize(series(paths.map(printable), 'and', 4));
  const gone = left.length > 0 ? ` No longer in it: ${named(left)}.` : '';
  return `Still in the change, under another heading: ${named(present)}.${gone} Agree if nothing is left to do here.`;
}

/** A last line that gains its line end has changed. */
const endedLinesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Lines that are gone keep their quote, and only their place moves on. */
function follow(
  target: LineTarget,
  was: string[] | undefined,
  now: string[],
  wasGone = false,
): { target: Target; isGone: boolean } {
  const from = was && (wasGone ? target.lines : locateLines(target, was));
  const found = from ? undefined : locateLines(target, now);
  if (!was || !from) return { target: found ? lineTarget(found, now) : target, isGone: !found };
  const { lines, isGone } = followLines(from, was, now);
  return isGone || wasGone
    ? { target: { ...target, lines: { ...lines, to: lines.from } }, isGone: true }
    : { target: lineTarget(lines, now), isGone };
}

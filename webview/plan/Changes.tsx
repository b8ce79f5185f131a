import { usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Title } from '../ui/Title.tsx';
import { type ChangeGroup, changesByGroup } from './changes-by-group.ts';
import { Part } from './Part.tsx';
import { LooseRemark } from './Remark.tsx';
import { GROUPS, type ShownPart } from './shown-plan.ts';
import { AgentSays, Thread } from './Thread.tsx';
import { usePlan } from './use-plan.ts';

/** A later round, by what needs the reviewer most. */
export function Changes() {
  const groups = changesByGroup(usePage());
  const { otherReplies } = usePlan();
  return (
    <>
      {otherReplies.length > 0 && (
        <div class="stack thread">
          {otherReplies.map(({ ids, words }, index) => (
            <AgentSays key={index} lead={ids[0] ? `The agent, on ${ids.join(', ')}` : 'The agent adds'} text={words} />
          ))}
        </div>
      )}
      {groups.map((group) => (
        <ChangeSection key={group.group} {...group} />
      ))}
    </>
  );
}

function ChangeSection({ group, overall, parts, looseRemarks }: ChangeGroup) {
  const { title, about } = GROUPS[group];
  const size = Math.sign(overall.length) + parts.length + looseRemarks.length;
  return (
    <section class="stack group changes" aria-label={title} tabIndex={-1} data-group={group}>
      <div class="stack section-heading">
        <h2>
          {title} <Badge tone={group === 'not-taken-up' ? 'negative' : undefined}>{size}</Badge>
        </h2>
        <p class="muted">{about}</p>
      </div>
      {overall.length > 0 && (
        <article class="stack part" aria-label="Your overall comment">
          <h3>Your overall comment</h3>
          <Thread turns={overall} />
        </article>
      )}
      {parts.map((part) =>
        group === 'settled' ? (
          <FoldedPart key={part.id} part={part} />
        ) : (
          <Part key={part.id} showsChanges part={part} />
        ),
      )}
      {looseRemarks.map((item) => (
        <LooseRemark key={item.id} item={item} />
      ))}
    </section>
  );
}

function FoldedPart({ part }: { part: ShownPart }) {
  const label = (
    <span dir="auto">
      <Title text={part.title} />
    </span>
  );
  return (
    <Fold label={label}>
      <Part showsChanges part={part} />
    </Fold>
  );
}

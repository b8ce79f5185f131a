import type { ComponentChildren } from 'preact';
import type { Review, Section } from '../../core/schema/types.ts';
import { FaultsIn } from '../common/Faults.tsx';
import { pointerTo, usePage } from '../state/page.ts';
import { PlainText } from '../text/PlainText.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Title } from '../ui/Title.tsx';

export function sectionTitle(review: Review, section: Section | undefined): string {
  if (section) return section.label || 'Untitled section';
  return review.sections?.length ? 'Other items' : review.flow ? 'Steps and questions' : 'Questions';
}

export function SectionFrame({ section, children }: { section: Section | undefined; children: ComponentChildren }) {
  const { review } = usePage();
  const pointer = pointerTo(review, section);
  return (
    <div class="stack group">
      <div class="stack section-heading" data-pointer={pointer}>
        <div class="row">
          <h2 dir="auto">
            <Title text={sectionTitle(review, section)} />
          </h2>
          {section?.mode === 'choose-one' && <Badge>Pick one</Badge>}
          {section?.kind === 'challenge' && <Badge icon="question">The agent's doubts</Badge>}
        </div>
        {section?.description && (
          <p class="muted lines" dir="auto">
            <PlainText text={section.description} />
          </p>
        )}
        <FaultsIn pointer={pointer} />
        {section?.diagram && (
          <Fold label="Mermaid text, which is not drawn">
            <pre>{section.diagram.source}</pre>
          </Fold>
        )}
      </div>
      {children}
    </div>
  );
}

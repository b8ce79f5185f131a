import { Board } from '../board/Board.tsx';
import { Commentable } from '../comments/Commentable.tsx';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { InSightFirst } from '../common/InSightFirst.tsx';
import { FlowSection } from '../flow/FlowSection.tsx';
import { Examples } from '../item/Examples.tsx';
import { SinceLastTime } from '../rounds/SinceLastTime.tsx';
import { usePage } from '../state/page.ts';
import { Block } from '../text/Block.tsx';
import { Markdown } from '../text/Markdown.tsx';
import { PlainText } from '../text/PlainText.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import { localTime } from '../ui/time.ts';
import { FileNotices } from './FileNotices.tsx';
import { Usage } from './Usage.tsx';

/** All that comes before the questions. */
export function Overview() {
  const { review } = usePage();
  return (
    <>
      <Heading />
      <FileNotices />
      <ErrorBoundary noun="summary">
        <SinceLastTime />
      </ErrorBoundary>
      <Brief />
      <InSightFirst pointer="/flow">
        <ErrorBoundary noun="flow">{review.flow && <FlowSection flow={review.flow} />}</ErrorBoundary>
      </InSightFirst>
      <InSightFirst pointer="/diagrams">
        <Board />
      </InSightFirst>
    </>
  );
}

function Heading() {
  const { review, lastGoodView } = usePage();
  const { agent, model, note } = review.createdBy ?? {};
  const round =
    lastGoodView.earlier.length > 0
      ? `Round ${lastGoodView.earlier.length + 1}`
      : review.continues && `Continues ${review.continues}`;
  const origin = [
    round,
    (agent || model) && `By ${[agent, model].filter(Boolean).join(', ')}`,
    review.createdAt && localTime(review.createdAt),
    review.audience && `For: ${review.audience}`,
    note,
  ].filter(Boolean);
  return (
    <div class="stack heading">
      <h1 dir="auto" tabIndex={-1} data-first data-pointer="/title">
        <Title text={review.title || 'Untitled review'} />
      </h1>
      {review.subtitle && (
        <p class="subtitle" dir="auto" data-pointer="/subtitle">
          <PlainText text={review.subtitle} />
        </p>
      )}
      {origin.length > 0 && (
        <p class="muted small" data-pointer="/createdBy">
          {origin.join(' · ')}
        </p>
      )}
    </div>
  );
}

function Brief() {
  const { ask, intro, afterwards, usage, brief = {} } = usePage().review;
  const { question, explains, recommendation, examples = [], risks = [] } = brief;
  return (
    <Commentable subject={{ on: 'brief' }} class="brief" pointer="/brief">
      {(ask || question) && (
        <section class="stack ask" aria-label="The ask">
          <h2 class="eyebrow">What the agent needs from you</h2>
          {question && (
            <Block>
              <p class="ask-question" dir="auto" data-pointer="/brief/question">
                <PlainText text={question} />
              </p>
            </Block>
          )}
          {ask && (
            <Block>
              <p class="lines" dir="auto" data-pointer="/ask">
                <PlainText text={ask} />
              </p>
            </Block>
          )}
        </section>
      )}
      <Markdown text={intro} pointer="/intro" under={1} />
      <Markdown text={explains} pointer="/brief/explains" under={1} />
      {recommendation && (
        <div class="stack point" data-pointer="/brief/recommendation">
          <h2>
            <Icon name="starFull" /> Recommendation
          </h2>
          <Markdown text={recommendation} under={2} />
        </div>
      )}
      {examples.length > 0 && (
        <div class="stack point" data-pointer="/brief/examples">
          <h2>
            <Icon name="lightbulb" /> Examples
          </h2>
          <Examples examples={examples} pointer="/brief/examples" />
        </div>
      )}
      {risks.length > 0 && (
        <div class="stack point" data-pointer="/brief/risks">
          <h2>
            <Icon name="warning" /> Risks
          </h2>
          <ul class="bullets">
            {risks.map((risk, index) => (
              <li key={index} dir="auto" data-pointer={`/brief/risks/${index}`}>
                <Block>
                  <PlainText text={risk} />
                </Block>
              </li>
            ))}
          </ul>
        </div>
      )}
      {afterwards && (
        <div class="stack point" data-pointer="/afterwards">
          <h2>
            <Icon name="arrowRight" /> What happens afterwards
          </h2>
          <Block>
            <p class="lines" dir="auto">
              <PlainText text={afterwards} />
            </p>
          </Block>
        </div>
      )}
      {usage && <Usage usage={usage} />}
    </Commentable>
  );
}

import './styles/index.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ChangePage } from './change/ChangePage.tsx';
import { shownChangeOf } from './change/shown-change.ts';
import { BrokenNotice } from './common/Faults.tsx';
import type { PageHost } from './host.ts';
import { ReviewPage } from './page/ReviewPage.tsx';
import { PlanPage } from './plan/PlanPage.tsx';
import { shownPlanOf } from './plan/shown-plan.ts';
import { PageContext } from './state/page.ts';
import { Pages } from './state/pages.ts';
import { useSlice } from './state/store.ts';
import { Notice } from './ui/Notice.tsx';

export function App({ host }: { host: PageHost }) {
  const [pages] = useState(() => new Pages(host));
  const { page, broken, missing } = useSlice(pages, (showing) => showing);
  useLayoutEffect(() => {
    host.listen((message) => pages.receive(message));
    host.post({ type: 'ready' });
  }, [host, pages]);

  if (page) {
    const Shown = shownChangeOf(page) ? ChangePage : shownPlanOf(page) ? PlanPage : ReviewPage;
    return (
      <PageContext.Provider value={page}>
        <Shown key={page.uri} />
      </PageContext.Provider>
    );
  }
  return (
    <main class="sheet">
      <h1 class="unseen">Verdict</h1>
      {broken && <BrokenNotice host={host} uri={broken.uri} view={broken.view} />}
      {missing && <Notice tone="neutral">{missing} Any answers that you gave are kept.</Notice>}
    </main>
  );
}

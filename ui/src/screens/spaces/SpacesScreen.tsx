import { Blocks } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { SourceView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Growing } from '@/kit/Growing';
import { Page, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Empty, Loaded } from '@/kit/states';
import { TabList } from '@/kit/toggles';
import { useFinishOnLeaving, useRemoved } from '@/removal/pending';
import { searchSpacesFor, type SpacesTab, useBrowsing } from '@/sources/browsing';
import { Advanced } from './advanced/Advanced';
import { CombinedTools } from './combined/CombinedTools';
import { Discover } from './Discover';
import { InstalledCard } from './installed/InstalledCard';
import { LocalTools } from './local/LocalTools';

const FIRST_DRAWN = 8;

export function SpacesScreen() {
  const { t } = useTranslation();
  const tab = useBrowsing((state) => state.tab);
  const sources = useBackend('sources');
  const removed = useRemoved('source');
  const installed = (sources.data?.sources ?? []).filter(
    ({ kind, name }) => (kind === 'space' || kind === 'server') && !removed.includes(name),
  );
  const tabs = [
    { value: 'discover', label: t('spaces.tabs.discover') },
    { value: 'installed', label: t('spaces.tabs.installed', { count: installed.length }) },
    { value: 'local', label: t('spaces.tabs.local') },
    { value: 'combined', label: t('trying.combined.title') },
    { value: 'advanced', label: t('spaces.tabs.advanced') },
  ];

  return (
    <Page title={t('spaces.title')} description={t('spaces.description')}>
      {sources.data?.problem && <ProblemNote problem={sources.data.problem} />}
      <Tabs.Root value={tab} onValueChange={(tab) => useBrowsing.setState({ tab: tab as SpacesTab })} asChild>
        <Stack gap={14}>
          <TabList label={t('spaces.tabs.label')} segments={tabs} />
          <Tabs.Content value="discover" tabIndex={-1}>
            <Discover />
          </Tabs.Content>
          <Tabs.Content value="installed" tabIndex={-1}>
            <Loaded query={sources}>{() => <Installed sources={installed} />}</Loaded>
          </Tabs.Content>
          <Tabs.Content value="local" tabIndex={-1}>
            <LocalTools />
          </Tabs.Content>
          <Tabs.Content value="combined" tabIndex={-1}>
            <CombinedTools />
          </Tabs.Content>
          <Tabs.Content value="advanced" tabIndex={-1}>
            <Advanced />
          </Tabs.Content>
        </Stack>
      </Tabs.Root>
    </Page>
  );
}

function Installed({ sources }: { sources: SourceView[] }) {
  const { t } = useTranslation();
  const sought = useBrowsing(({ tokenOf }) => sources.findIndex(({ name }) => name === tokenOf));
  useFinishOnLeaving('source');
  if (sources.length === 0) {
    return (
      <Empty icon={Blocks} title={t('spaces.none')} hint={t('spaces.noneHint')}>
        <Button look="primary" onClick={() => searchSpacesFor('')}>
          {t('spaces.discover')}
        </Button>
      </Empty>
    );
  }
  return (
    <Stack gap={14}>
      <Growing items={sources} step={FIRST_DRAWN} including={sought}>
        {(drawn) => drawn.map((source) => <InstalledCard key={source.name} source={source} />)}
      </Growing>
    </Stack>
  );
}

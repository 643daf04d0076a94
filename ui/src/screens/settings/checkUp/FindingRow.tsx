import { Blocks, Bot, Brain, CircleCheck, CircleX, Mic, Server, TriangleAlert, Drama, Volume2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Finding, FindingState, Part } from '@/api/types';
import { goTo, goToProfile, goToSettings } from '@/app/navigation';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { ProblemNote } from '@/kit/ProblemNote';
import { Spinner } from '@/kit/Spinner';
import { phrase, sourceTitle } from '@/locales/backend';
import { showSpacesTab } from '@/sources/browsing';
import { Entry } from '../Entry';

const SOUND = { place: 'sound', go: () => goToSettings('voice') } as const;
const SOURCES = { place: 'spaces', go: () => showSpacesTab('installed') } as const;

const PARTS = {
  robot: { icon: Bot, place: 'robot', go: () => goTo('robot') },
  microphone: { icon: Mic, ...SOUND },
  speaker: { icon: Volume2, ...SOUND },
  model: { icon: Brain, place: 'model', go: () => goToSettings('general') },
  profile: { icon: Drama, place: 'profile', go: () => goToProfile(null) },
  space: { icon: Blocks, ...SOURCES },
  server: { icon: Server, ...SOURCES },
} as const satisfies Record<Part, object>;

const LOOKS: Record<FindingState, BadgeLook> = {
  trying: { tone: 'neutral', icon: Spinner },
  good: { tone: 'good', icon: CircleCheck },
  warning: { tone: 'warn', icon: TriangleAlert },
  failed: { tone: 'bad', icon: CircleX },
};

export function FindingRow({ finding }: { finding: Finding }) {
  const { t } = useTranslation();
  const { part, name, state, problem } = finding;
  const { icon, place, go } = PARTS[part];
  const sources = useBackend('sources').data?.sources;
  const source = place === 'spaces' ? sources?.find((source) => source.name === name) : undefined;

  function detail() {
    if (state === 'trying' && part === 'microphone') return t('checkUp.speakNow');
    if (state === 'trying' && source?.health.state === 'waking') return t('checkUp.waking');
    if (state === 'good' && part === 'speaker' && name) return t('checkUp.played', { name: phrase(name) });
    if (part === 'robot') return name ?? t('robot.virtual');
    if (part === 'model' && state !== 'failed') return name ?? t('common.builtIn');
    return source?.title === name ? t(`checkUp.parts.${part}`) : name && phrase(name);
  }

  return (
    <Entry
      data-testid="finding"
      data-part={part}
      data-state={state}
      icon={icon}
      title={source ? sourceTitle(source) : t(`checkUp.parts.${part}`)}
      detail={detail()}
      end={<Badge {...LOOKS[state]}>{t(`checkUp.states.${state}`)}</Badge>}
    >
      {problem && (
        <ProblemNote
          // The summary is announced, and several alerts at once would drown it.
          role={undefined}
          tone={LOOKS[state].tone}
          problem={problem}
          actions={
            <Button small onClick={go}>
              {t(`checkUp.open.${place}`)}
            </Button>
          }
        />
      )}
    </Entry>
  );
}

import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { changeSetting } from '@/api/queries';
import type { SettingsView, VoiceChoice, VoiceService } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { CardChoice } from '@/kit/cards';
import { Card, Hint, Row } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loaded } from '@/kit/states';
import { inOneLine } from '@/locales/backend';
import { usePack } from '@/model/builtIn';
import { modelChanges } from '@/model/changes';
import { Files, UnusedFiles } from '../builtIn/Files';
import styles from '../settings.module.css';
import { OnlineService } from './OnlineService';

/** What was set for each service, so that a look at another card loses nothing. */
const earlierChoices = new Map<VoiceService, VoiceChoice>();

export function ServiceSection({ settings }: { settings: SettingsView }) {
  const { t } = useTranslation();
  const { choice } = settings.voice;
  const offer = settings.voiceOffers.find(({ service }) => service === choice.service);
  const saving = useMutation({
    mutationFn: (choice: VoiceChoice) => modelChanges.run(() => changeSetting({ type: 'voiceService', choice })),
  });
  const badAddress = saving.error?.code === 'badUrl' ? inOneLine(saving.error) : undefined;

  function chooseService(service: VoiceService) {
    earlierChoices.set(choice.service, choice);
    saving.mutate(earlierChoices.get(service) ?? { service, endpoint: '', model: '' });
  }

  return (
    <Card gap={16} className={styles.section}>
      <div>
        <h2>{t('voice.settings.title')}</h2>
        <Hint>{t('voice.settings.description')}</Hint>
      </div>
      <CardChoice
        label={t('voice.settings.service')}
        layout="pairs"
        cards={settings.voiceOffers.map(({ service, title }) => ({
          value: service,
          title: service === 'offline' ? t('voice.settings.here') : title,
          hint: t(`voice.settings.card.${service}`),
        }))}
        value={saving.isPending ? saving.variables.service : choice.service}
        onChange={chooseService}
      />
      {saving.error && !badAddress && <ProblemNote problem={saving.error} />}

      {offer && choice.service !== 'offline' ? (
        <>
          <OnlineService
            key={choice.service}
            settings={settings}
            offer={offer}
            badAddress={badAddress}
            refusedAddress={badAddress ? saving.variables?.endpoint : undefined}
            onChange={(change) => saving.mutateAsync({ ...choice, ...change }).catch(() => undefined)}
          />
          <UnusedFiles pack="speech" />
        </>
      ) : (
        <OnThisComputer />
      )}
      <Row>
        <Button look="link" onClick={() => goToProfile(null)}>
          {t('voice.settings.chooseVoice')}
        </Button>
      </Row>
    </Card>
  );
}

function OnThisComputer() {
  const { t } = useTranslation();
  return (
    <>
      <p>{t('voice.settings.offline')}</p>
      <Loaded query={usePack('speech')}>{(view) => <Files pack="speech" view={view} />}</Loaded>
    </>
  );
}

import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { megabytes } from '@/kit/format';
import { Note } from '@/kit/Note';
import { Loaded } from '@/kit/states';
import { downloadState, type Pack, usePack } from '@/model/builtIn';
import { DownloadBar, DownloadButton, DownloadProblem } from '@/model/Download';
import styles from './voice.module.css';

interface Props {
  pack: Pack;
  /** What happens once it is here. */
  next: string;
  onDismiss: () => void;
}

/** Files that voice cannot do without, offered where they were missed. */
export function DownloadOffer({ pack, next, onDismiss }: Props) {
  const { t } = useTranslation();
  return (
    <Loaded query={usePack(pack)}>
      {(view) => (
        <>
          <Note
            tone="accent"
            role="group"
            aria-label={t(`${pack}.name`)}
            title={t(`voice.need.${pack}`)}
            actions={
              <>
                <DownloadButton small pack={pack} view={view} />
                <Button small look="quiet" onClick={onDismiss}>
                  {view.stage ? t('common.close') : t('common.notNow')}
                </Button>
              </>
            }
          >
            <p className={styles.sizes}>
              {view.stage || view.bytesHere > 0
                ? downloadState(view, pack)
                : t('voice.need.once', { size: megabytes(view.bytes) })}
            </p>
            <DownloadBar pack={pack} view={view} />
            <p>{next}</p>
          </Note>
          <DownloadProblem view={view} />
        </>
      )}
    </Loaded>
  );
}

import { useTranslation } from 'react-i18next';
import type { Held } from '@/conversation/holding';
import { Button } from '@/kit/Button';
import { Hint, Row, Stack } from '@/kit/layout';
import { Spinner } from '@/kit/Spinner';
import { downloadState, useBuiltIn } from '@/model/builtIn';
import { DownloadBar, DownloadButton, DownloadProblem } from '@/model/Download';
import styles from './talk.module.css';

/** A message that waits to be sent, and what for. Under the first steps it does not repeat their progress. */
export function HeldMessage({ held: { text, obstacle, end }, underSteps }: { held: Held; underSteps: boolean }) {
  const { t } = useTranslation();
  const view = useBuiltIn().data;
  const model = obstacle === 'model' ? view : undefined;
  const moving = obstacle === 'space' || Boolean(model?.stage);

  return (
    <Stack gap={8} className={styles.held} data-testid="held">
      <Row wrap>
        <Stack gap={0} className={styles.heldText} role="status">
          <strong dir="auto">{text}</strong>
          <Row gap={5}>
            {moving && <Spinner />}
            <Hint>{t(`talk.held.${model && !moving ? 'download' : obstacle}`)}</Hint>
          </Row>
        </Stack>
        <Row gap={4}>
          {model && !(underSteps && moving) && <DownloadButton small plain={underSteps} view={model} />}
          {obstacle !== 'model' && (
            <Button small onClick={() => end(true)}>
              {t('talk.held.sendNow')}
            </Button>
          )}
          <Button small look="quiet" onClick={() => end(false)}>
            {t('common.cancel')}
          </Button>
        </Row>
      </Row>
      {model && !underSteps && (
        <>
          <DownloadBar view={model} />
          <Hint>{downloadState(model)}</Hint>
          <DownloadProblem view={model} />
        </>
      )}
    </Stack>
  );
}

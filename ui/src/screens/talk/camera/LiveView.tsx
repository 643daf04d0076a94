import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { drawPictures } from '@/robot/pictures';
import { useSenses } from '@/robot/senses';
import styles from './LiveView.module.css';
import { useWatching } from './watching';

export function LiveView() {
  const { t } = useTranslation();
  const refusal = useWatching();
  const link = useSenses();
  const problem = refusal ?? (link?.state === 'failing' ? link.problem : null);
  return (
    <div className={styles.view} role="region" aria-label={t('senses.look')} tabIndex={problem ? 0 : undefined}>
      {problem ? (
        <ProblemNote tone="warn" problem={problem} actions={<Hint>{t('senses.stillWorks')}</Hint>} />
      ) : link?.state === 'live' ? (
        <Picture />
      ) : (
        <Waiting label={t('senses.connecting')} />
      )}
    </div>
  );
}

function Picture() {
  const { t } = useTranslation();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hasPicture, setHasPicture] = useState(false);
  useEffect(() => (canvas.current ? drawPictures(canvas.current, setHasPicture) : undefined), []);
  return (
    <>
      <div className={styles.picture} role="img" aria-label={t('senses.picture')} hidden={!hasPicture}>
        <canvas ref={canvas} />
      </div>
      {!hasPicture && <Waiting label={t('senses.waiting')} />}
    </>
  );
}

function Waiting({ label }: { label: string }) {
  return (
    <div className={styles.waiting}>
      <Loading label={label} />
    </div>
  );
}

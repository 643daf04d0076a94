import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { changeSetting } from '@/api/queries';
import type { NearbyModel } from '@/api/types';
import { Button } from '@/kit/Button';
import { Hint, Row, Stack } from '@/kit/layout';
import { FramedList } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { wordsOf } from '@/locales/backend';
import styles from './model.module.css';

/** Stronger models that need no setting up, each one click away. */
export function NearbyModels({ models }: { models: NearbyModel[] }) {
  const { t } = useTranslation();
  return (
    <FramedList className={styles.nearby} aria-label={t('builtIn.nearby.label')}>
      {models.map((nearby) => (
        <Offer key={nearby.title} {...nearby} />
      ))}
    </FramedList>
  );
}

function Offer({ title, model, pitfall }: NearbyModel) {
  const { t } = useTranslation();
  const choosing = useMutation({ mutationFn: () => attempt(changeSetting({ type: 'model', model })) });
  const online = model.provider === 'huggingFace';
  return (
    <li>
      <Row gap={12}>
        <Stack gap={0} grow>
          <strong>{title}</strong>
          <Hint>{online ? t('builtIn.nearby.online') : t('builtIn.nearby.local', { name: model.name })}</Hint>
        </Stack>
        <Button
          small
          aria-label={t('builtIn.nearby.useLabel', { title })}
          busy={choosing.isPending}
          onClick={() => choosing.mutate()}
        >
          {t('builtIn.nearby.use')}
        </Button>
      </Row>
      {pitfall && <Note tone="warn">{wordsOf(pitfall).message}</Note>}
    </li>
  );
}

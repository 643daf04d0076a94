import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Row, Stack } from '@/kit/layout';
import { Spinner } from '@/kit/Spinner';
import { toneClass } from '@/kit/tone';
import styles from './Welcome.module.css';

const TONES = { later: 'neutral', due: 'accent', running: 'accent', done: 'good' } as const;

interface Props {
  number: number;
  state: keyof typeof TONES;
  title: string;
  hint: string;
  action: ReactNode;
  children?: ReactNode;
}

/** Its height does not change while it runs, so the next step's button stays under the pointer. */
export function Step({ number, state, title, hint, action, children }: Props) {
  const { t } = useTranslation();
  return (
    <li className={clsx(styles.step, toneClass(TONES[state]))} data-testid="step" data-state={state}>
      <Row gap={12}>
        <span className={styles.number} aria-hidden>
          {state === 'done' ? <Check strokeWidth={3} /> : state === 'running' ? <Spinner /> : number}
        </span>
        <Stack gap={0} grow>
          <strong>{title}</strong>
          <Hint className={styles.hint} title={hint}>
            {hint}
          </Hint>
        </Stack>
        <div className={styles.action}>{state === 'done' ? <Hint>{t('talk.welcome.done')}</Hint> : action}</div>
      </Row>
      {children}
    </li>
  );
}

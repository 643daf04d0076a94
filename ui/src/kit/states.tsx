import type { UseQueryResult } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Row } from './layout';
import { ProblemNote } from './ProblemNote';
import { Spinner } from './Spinner';
import styles from './states.module.css';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <Icon aria-hidden />
      </span>
      <strong>{title}</strong>
      <Hint>{hint}</Hint>
      {children}
    </div>
  );
}

export function Loading({ label }: { label?: string }) {
  const { t } = useTranslation();
  return (
    <Row className={styles.loading} role="status">
      <Spinner />
      {label ?? t('common.loading')}
    </Row>
  );
}

/** Shows a query's answer, or that it is on its way, or why it failed. An earlier answer stays in view. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  return (
    <>
      {query.isPending && <Loading />}
      {query.error && <ProblemNote problem={query.error} onRetry={query.refetch} />}
      {query.data !== undefined && children(query.data)}
    </>
  );
}

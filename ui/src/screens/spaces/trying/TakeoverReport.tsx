import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { NewcomerReport } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Identifier } from '@/kit/code';
import { toolName } from '@/kit/format';
import { Row, Spacer } from '@/kit/layout';
import { Facts } from '@/kit/lists';
import { Note } from '@/kit/Note';
import styles from './trying.module.css';

export function TakeoverReport({ report: { model, tried, takeovers } }: { report: NewcomerReport }) {
  const { t } = useTranslation();
  const count = takeovers.length;
  const summary = t('trying.takeover.tried', { count: tried, model });
  if (tried === 0) {
    return (
      <Note role="status" title={t('trying.takeover.nothingToTry')}>
        {t('trying.takeover.nothingToTryHint')}
      </Note>
    );
  }
  if (count === 0)
    return (
      <Note role="status" tone="good" title={t('trying.takeover.none')}>
        {summary}
      </Note>
    );
  return (
    <>
      <Note
        role="status"
        tone={takeovers.some(({ breaksCheck }) => breaksCheck) ? 'warn' : 'accent'}
        title={t('trying.takeover.some', { count })}
      >
        {[summary, t('trying.takeover.advice')].join(' ')}
      </Note>
      <ul className={styles.takeovers}>
        {takeovers.map(({ say, before, after, breaksCheck }, index) => (
          <li key={index}>
            <Row>
              <strong dir="auto">{t('trying.takeover.said', { say })}</strong>
              <Spacer />
              {breaksCheck && (
                <Badge tone="warn" icon={TriangleAlert}>
                  {t('trying.takeover.breaksCheck')}
                </Badge>
              )}
            </Row>
            <Facts>
              <Picked label={t('trying.takeover.before')} ids={before} />
              <Picked label={t('trying.takeover.after')} ids={after} />
            </Facts>
          </li>
        ))}
      </ul>
    </>
  );
}

function Picked({ label, ids }: { label: string; ids: string[] }) {
  const { t } = useTranslation();
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {ids.length === 0 && t('trying.takeover.noTool')}
        {[...new Set(ids)].map((id) => (
          <div key={id} className={styles.picked}>
            {toolName(id)}
            <Identifier id={id} />
          </div>
        ))}
      </dd>
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { backendQuery } from '@/api/queries';
import { CodeBlock } from '@/kit/code';
import { Hint } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import styles from './installed.module.css';

/** No notice tells of a new line. */
const POLL_MS = 1000;

export function SourceLog({ name }: { name: string }) {
  const { t } = useTranslation();
  const log = useQuery({ ...backendQuery('sourceLog', { name }), refetchInterval: POLL_MS, gcTime: 0 });
  return (
    <div className={styles.log}>
      <Loaded query={log}>
        {(lines) =>
          lines.length > 0 ? (
            <CodeBlock label={t('servers.log.title')} text={lines.join('\n')} />
          ) : (
            <Hint>{t('servers.log.empty')}</Hint>
          )
        }
      </Loaded>
    </div>
  );
}

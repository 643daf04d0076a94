import {
  AudioLines,
  Blocks,
  Bot,
  Brain,
  FileCode,
  Globe,
  Laptop,
  Lock,
  LockOpen,
  Server,
  SquareTerminal,
  TriangleAlert,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Recipient, RecipientRole, Route } from '@/api/types';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Card, Hint } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { Entry } from '../Entry';
import styles from '../settings.module.css';

const ICONS = {
  model: Brain,
  voice: AudioLines,
  robot: Bot,
  space: Blocks,
  server: Server,
  program: SquareTerminal,
  python: FileCode,
  hub: Globe,
} satisfies Record<RecipientRole, unknown>;

const LOOKS: Record<Route, BadgeLook> = {
  stays: { tone: 'good', icon: Laptop },
  encrypted: { tone: 'accent', icon: Lock },
  unencrypted: { tone: 'warn', icon: LockOpen },
  unknown: { tone: 'warn', icon: TriangleAlert },
};

export function Recipients() {
  const { t } = useTranslation();
  const privacy = useBackend('privacy');
  return (
    <Card gap={14} className={styles.section}>
      <div>
        <h2>{t('privacy.title')}</h2>
        {privacy.data && <Hint>{t('privacy.description', { profile: privacy.data.profile })}</Hint>}
      </div>
      <Loaded query={privacy}>
        {({ recipients }) => (
          <ul aria-label={t('privacy.title')} className={styles.entries}>
            {recipients.map((recipient) => (
              <RecipientRow key={`${recipient.role} ${recipient.name}`} recipient={recipient} />
            ))}
          </ul>
        )}
      </Loaded>
      <Hint>{t('privacy.nothingElse')}</Hint>
    </Card>
  );
}

function RecipientRow({ recipient: { role, name, address, route, gets } }: { recipient: Recipient }) {
  const { t } = useTranslation();
  const own = role === 'robot' ? t('robot.virtual') : t('common.builtIn');
  return (
    <Entry
      data-testid="recipient"
      data-role={role}
      icon={ICONS[role]}
      title={t(`privacy.roles.${role}`)}
      detail={name ? [...new Set([name, address ?? name])].join(' · ') : own}
      end={<Badge {...LOOKS[route]}>{t(`privacy.routes.${route}`)}</Badge>}
    >
      {gets.length > 0 && (
        <ul aria-label={t('privacy.getsLabel')} className={styles.gets}>
          {gets.map((what) => (
            <li key={what}>{t(`privacy.gets.${what}`)}</li>
          ))}
        </ul>
      )}
    </Entry>
  );
}

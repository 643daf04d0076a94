import { CircleCheck, CircleHelp, CirclePause, CircleX, Download, Heart, Hourglass, Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { SpaceCard, SpaceState } from '@/api/types';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Card, Hint, Row, Stack } from '@/kit/layout';
import { translatedCard } from '@/locales/backend';
import { AddButton } from './AddButton';
import { AddProgress } from './AddProgress';
import { Emblem } from './Emblem';
import { HubLink } from './HubLink';
import styles from './spaces.module.css';
import { TryButton } from './trying/TryButton';

const STATES: Record<SpaceState, BadgeLook> = {
  running: { tone: 'good', icon: CircleCheck },
  starting: { tone: 'accent', icon: Hourglass },
  asleep: { icon: Moon },
  paused: { tone: 'warn', icon: CirclePause },
  broken: { tone: 'bad', icon: CircleX },
  unknown: { icon: CircleHelp },
};

export function HubCard({ space: listed }: { space: SpaceCard }) {
  const { t } = useTranslation();
  const space = { ...listed, ...translatedCard(listed.slug) };
  const { slug, title, author, description, likes, state } = space;
  const installed = useBackend('sources').data?.sources.find(({ name }) => name === slug);
  const active = useBackend('status').data?.activeProfile ?? '';
  const inUse = installed?.usedBy.includes(active) ?? false;

  return (
    <Card gap={10} role="article" aria-label={title} data-testid="space-card" data-slug={slug}>
      <Stack gap={9} className={styles.summary}>
        <Row gap={11}>
          <Emblem emoji={space.emoji} />
          <div>
            <h3 className={styles.title} title={slug}>
              {title}
            </h3>
            <Hint>{t('spaces.by', { author })}</Hint>
          </div>
        </Row>
        {description ? <p className={styles.clamped}>{description}</p> : <Hint>{t('spaces.noDescription')}</Hint>}
        <Row wrap className={styles.footer}>
          <Badge {...STATES[state]}>{t(`spaces.state.${state}`)}</Badge>
          {installed && !inUse && <Badge icon={Download}>{t('spaces.installed')}</Badge>}
          {likes !== null && (
            <Row gap={4} className={styles.likes}>
              <Heart aria-hidden />
              {t('spaces.likes', { count: likes })}
            </Row>
          )}
        </Row>
        <Row wrap gap={2}>
          <div className={styles.hubLink}>
            <HubLink slug={slug} title={title} />
          </div>
          <TryButton source={slug} title={title} />
          <AddButton space={space} installed={installed} inUse={inUse} />
        </Row>
      </Stack>
      <AddProgress slug={slug} />
    </Card>
  );
}

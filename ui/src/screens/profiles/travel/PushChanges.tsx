import { t } from 'i18next';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import type { AppProfile, PushPlan } from '@/api/types';
import { Hint } from '@/kit/layout';
import { type DiffLine, lineDiff, linesOf } from './lineDiff';
import styles from './diff.module.css';

const PARTS = ['instructions', 'greeting', 'voice', 'tools'] as const;
const TAGS = { added: 'ins', removed: 'del', same: 'span' } as const;

function linesIn(profile: AppProfile, part: (typeof PARTS)[number]) {
  if (part === 'tools') return [...profile.tools].sort();
  return part === 'voice' ? [profile.voice || t('sending.usualVoice')] : linesOf(profile[part]);
}

/** How the robot's copy of a profile would change. */
export function PushChanges({ plan: { before, after } }: { plan: PushPlan }) {
  const { t } = useTranslation();
  const parts = PARTS.map((part) => ({
    part,
    lines: lineDiff(before ? linesIn(before, part) : [], linesIn(after, part)),
  }));
  if (parts.every(({ lines }) => lines.length === 0)) return <p>{t('sending.isSame')}</p>;
  return (
    <>
      <p>{before ? t('sending.differs') : t('sending.isNew')}</p>
      <dl className={styles.parts}>
        {parts.map(({ part, lines }) => (
          <Fragment key={part}>
            <dt>{t(`sending.parts.${part}`)}</dt>
            <dd>
              {lines.length > 0 ? (
                <div className={styles.lines} role="region" aria-label={t(`sending.parts.${part}`)} tabIndex={0}>
                  {lines.map((line, index) => (
                    <Line key={index} line={line} />
                  ))}
                </div>
              ) : (
                <Hint>{before ? t('sending.unchanged') : t('sending.empty')}</Hint>
              )}
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

function Line({ line }: { line: DiffLine }) {
  const { t } = useTranslation();
  if (line.type === 'skipped') return <em>{t('sending.skipped', { count: line.count })}</em>;
  const Tag = TAGS[line.type];
  return <Tag dir="auto">{line.text}</Tag>;
}

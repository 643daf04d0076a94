import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { Score, Weighing } from '@/api/types';
import { Badge } from './Badge';
import { toolName } from './format';
import styles from './ScoreBars.module.css';
import { toneClass } from './tone';
import { Track } from './Track';

/** How likely the built-in model found each tool for one request. `most` keeps only the likeliest. */
export function ScoreBars({ weighing: { request, scores }, most }: { weighing: Weighing; most?: number }) {
  const { t } = useTranslation();
  return (
    <figure className={styles.scores}>
      <figcaption dir="auto">{t('scores.request', { request })}</figcaption>
      <ol>
        {scores.slice(0, most).map((score, index) => (
          <Bar key={score.tool ?? ''} score={score} likeliest={index === 0} />
        ))}
      </ol>
    </figure>
  );
}

function Bar({ score: { tool, chance, isUnticked }, likeliest }: { score: Score; likeliest: boolean }) {
  const { t } = useTranslation();
  return (
    <li
      className={clsx(likeliest && styles.likeliest, toneClass(isUnticked ? 'warn' : likeliest ? 'accent' : 'neutral'))}
      data-testid="score"
      data-tool={tool}
    >
      <span className={styles.name} title={tool ?? undefined}>
        {tool === null ? t('scores.noTool') : toolName(tool)}
        {isUnticked && <Badge tone="warn">{t('scores.unticked')}</Badge>}
      </span>
      <Track width={chance} />
      <span className={styles.chance}>{t('scores.chance', { chance })}</span>
    </li>
  );
}

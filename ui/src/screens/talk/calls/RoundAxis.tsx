import clsx from 'clsx';
import { ChartNoAxesGantt } from 'lucide-react';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './pane.module.css';
import { CALL_LOOKS, callState, isRunning } from '@/calls/state';
import { useNow } from '@/calls/useNow';
import type { Call } from '@/conversation/timeline';
import { duration, toolName } from '@/kit/format';
import { toneClass } from '@/kit/tone';
import { Track } from '@/kit/Track';
import { shareAxis } from './axis';

/** The calls of one round as bars on one time axis, so that those that overlap look it. */
export function RoundAxis({ calls, live }: { calls: Call[]; live: boolean }) {
  const { t } = useTranslation();
  const now = useNow(calls.some((call) => isRunning(callState(call, live))));
  const { lengthMs, bars, mostAtOnce } = shareAxis(
    calls.map(({ started, detached, ended }) => ({
      start: started.at,
      end: ended?.at ?? Math.max(started.at + 1, live || detached ? now : 0),
    })),
  );

  return (
    <figure className={styles.axis}>
      <figcaption>
        <ChartNoAxesGantt aria-hidden />
        {mostAtOnce > 1 ? t('calls.together', { count: mostAtOnce }) : t('calls.inTurn', { count: calls.length })}
      </figcaption>
      {calls.map((call, index) => {
        const { offset = 0, width = 0 } = bars[index] ?? {};
        const { tone, icon: Icon } = CALL_LOOKS[callState(call, live)];
        return (
          <Fragment key={call.started.call}>
            <span className={clsx(styles.lane, toneClass(tone))}>
              <Icon />
              {toolName(call.started.tool)}
            </span>
            <Track testId="call-bar" offset={offset} width={width} tone={tone} />
          </Fragment>
        );
      })}
      <span className={styles.scale}>
        <span>{0}</span>
        <span>{duration(lengthMs)}</span>
      </span>
    </figure>
  );
}

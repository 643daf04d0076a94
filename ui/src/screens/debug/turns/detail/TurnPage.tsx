import clsx from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { TurnDetail } from '@/api/types';
import { goToDebug, type TurnAddress } from '@/app/navigation';
import { foldEvents } from '@/conversation/timeline';
import { TurnProblem } from '@/conversation/TurnProblem';
import { Button } from '@/kit/Button';
import { Row, Spacer } from '@/kit/layout';
import layout from '@/kit/layout.module.css';
import { Note } from '@/kit/Note';
import { Loaded } from '@/kit/states';
import { WarningList } from '../../fixing/WarningList';
import frame from '../frame.module.css';
import { ExportMenu, ExportNote, useExport } from './Export';
import { Offer } from './Offer';
import { Scores } from './Scores';
import { tracesOf } from './steps';
import { Summary } from './Summary';
import { Tokens } from './Tokens';
import { Waterfall } from './Waterfall';

export function TurnPage({ address }: { address: TurnAddress }) {
  const { t } = useTranslation();
  const detail = useBackend('turn', address);
  const exporting = useExport(address);
  const back = useRef<HTMLButtonElement>(null);

  // The keyboard comes here with the turn, and returns to the row that opened it.
  useEffect(() => {
    const opener = document.activeElement;
    back.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div className={layout.page} data-testid="turn-detail">
      <div className={clsx(layout.column, frame.column)}>
        <Row>
          <Button ref={back} icon={ArrowLeft} onClick={() => goToDebug('turns')}>
            {t('debug.turn.back')}
          </Button>
          <Spacer />
          {detail.data && <ExportMenu exporting={exporting} />}
        </Row>
        <ExportNote exporting={exporting} />
        <Loaded query={detail}>{(detail) => <Parts detail={detail} />}</Loaded>
      </div>
    </div>
  );
}

function Parts({ detail: { events, traces, previous, warnings } }: { detail: TurnDetail }) {
  const { t } = useTranslation();
  const [turn] = useMemo(() => foldEvents(events), [events]);
  if (!turn) return null;
  const [offer] = tracesOf(traces, 'offer');
  const exchanges = tracesOf(traces, 'exchange').map(({ exchange }) => exchange);
  const hasRounds = turn.rounds.length > 0;

  return (
    <>
      <Summary turn={turn} previous={previous} />
      {turn.ended?.problem && <TurnProblem problem={turn.ended.problem} />}
      <WarningList profile={turn.started.profile} warnings={warnings} />
      {turn.weighings.length > 0 && <Scores weighings={turn.weighings} />}
      {hasRounds && <Waterfall turn={turn} events={events} traces={traces} />}
      {exchanges.length > 0 && <Tokens exchanges={exchanges} />}
      {offer && <Offer offer={offer} turn={turn} />}
      {!offer && hasRounds && (
        <Note title={t('debug.turn.untraced')}>
          <p>{t('debug.turn.untracedHint')}</p>
        </Note>
      )}
    </>
  );
}

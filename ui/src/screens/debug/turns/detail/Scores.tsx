import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Weighing } from '@/api/types';
import { Button } from '@/kit/Button';
import { Row } from '@/kit/layout';
import { ScoreBars } from '@/kit/ScoreBars';
import { Section } from './Section';

const LIKELIEST = 5;

export function Scores({ weighings }: { weighings: Weighing[] }) {
  const { t } = useTranslation();
  const [all, setAll] = useState(false);
  return (
    <Section title={t('scores.title')} hint={t('debug.turn.scoresHint')}>
      {weighings.map((weighing, index) => (
        <ScoreBars key={index} weighing={weighing} most={all ? undefined : LIKELIEST} />
      ))}
      {weighings.some(({ scores }) => scores.length > LIKELIEST) && (
        <Row>
          <Button look="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t('debug.turn.fewScores') : t('debug.turn.allScores')}
          </Button>
        </Row>
      )}
    </Section>
  );
}

import { useTranslation } from 'react-i18next';
import type { Exchange } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Figures } from '@/kit/lists';
import { Section } from './Section';

const FIGURES = ['all', 'read', 'written'] as const;

export function Tokens({ exchanges }: { exchanges: Exchange[] }) {
  const { t } = useTranslation();
  const read = exchanges.reduce((sum, { tokensIn }) => sum + tokensIn, 0);
  const written = exchanges.reduce((sum, { tokensOut }) => sum + tokensOut, 0);
  const amounts = { all: read + written, read, written };
  const badge = exchanges.some(({ isEstimate }) => isEstimate) && <Badge>{t('debug.tokens.estimated')}</Badge>;
  return (
    <Section title={t('debug.tokens.title')} hint={t('debug.tokens.hint')} badge={badge}>
      <Figures large>
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{t(`debug.tokens.${figure}`)}</dt>
            <dd>{t('debug.tokens.amount', { amount: amounts[figure] })}</dd>
          </div>
        ))}
      </Figures>
    </Section>
  );
}

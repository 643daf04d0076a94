import { CircleCheck, CircleStop, CircleX, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { TurnOutcome } from '@/api/types';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Spinner } from '@/kit/Spinner';

const LOOKS: Record<TurnOutcome, BadgeLook> = {
  running: { tone: 'accent', icon: Spinner },
  done: { tone: 'good', icon: CircleCheck },
  toolFailed: { tone: 'warn', icon: TriangleAlert },
  failed: { tone: 'bad', icon: CircleX },
  stopped: { tone: 'neutral', icon: CircleStop },
};

export function OutcomeBadge({ outcome }: { outcome: TurnOutcome }) {
  const { t } = useTranslation();
  return <Badge {...LOOKS[outcome]}>{t(`debug.outcome.${outcome}`)}</Badge>;
}

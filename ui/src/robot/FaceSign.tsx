import { Scan, ScanFace } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { RobotView } from '@/api/types';
import { Badge } from '@/kit/Badge';

export function FaceSign({ robot: { tracking, seesFace, link } }: { robot: RobotView }) {
  const { t } = useTranslation();
  if (!tracking || link.state !== 'connected') return null;
  return (
    <Badge tone={seesFace ? 'good' : 'neutral'} icon={seesFace ? ScanFace : Scan}>
      {seesFace ? t('senses.face') : t('senses.noFace')}
    </Badge>
  );
}

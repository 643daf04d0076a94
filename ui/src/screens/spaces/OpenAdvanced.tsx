import { useTranslation } from 'react-i18next';
import type { AnyProblem } from '@/api/failure';
import { Button } from '@/kit/Button';
import { openAdvancedFor } from '@/sources/browsing';

const MENDED_THERE: AnyProblem['code'][] = ['spacePrivate', 'spaceMissing', 'spaceNotGradio'];

/** The way to Advanced, if that is where this problem with a Space can be mended. */
export function OpenAdvanced({ space, problem: { code } }: { space: string; problem: AnyProblem }) {
  const { t } = useTranslation();
  if (!MENDED_THERE.includes(code)) return null;
  return (
    <Button small onClick={() => openAdvancedFor(space, code === 'spaceNotGradio')}>
      {t('servers.space.open')}
    </Button>
  );
}

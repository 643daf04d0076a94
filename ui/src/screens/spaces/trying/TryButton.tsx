import { FlaskConical } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { TryDialog } from './TryDialog';

interface Props {
  /** A Space's slug, or the name of an installed server. */
  source: string;
  title: string;
  /** Beside an installed source's other buttons. */
  small?: boolean;
}

export function TryButton({ source, title, small }: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        small={small}
        look={small ? 'plain' : 'quiet'}
        icon={small ? FlaskConical : undefined}
        aria-label={t('trying.actionLabel', { title })}
        onClick={() => setOpen(true)}
      >
        {t('trying.action')}
      </Button>
      {open && <TryDialog source={source} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

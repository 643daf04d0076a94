import { useTranslation } from 'react-i18next';
import { ExternalLink } from '@/kit/ExternalLink';

export function HubLink({ slug, title }: { slug: string; title: string }) {
  const { t } = useTranslation();
  return (
    <ExternalLink url={`https://huggingface.co/spaces/${slug}`} label={t('spaces.openOnHubLabel', { title })}>
      {t('spaces.openOnHub')}
    </ExternalLink>
  );
}

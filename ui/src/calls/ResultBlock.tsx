import { useTranslation } from 'react-i18next';
import type { Content } from '@/api/types';
import { Identifier } from '@/kit/code';
import { ExternalLink } from '@/kit/ExternalLink';
import styles from './calls.module.css';
import { FoldedText } from './Folded';

const dataUrl = ({ mimeType, data }: { mimeType: string; data: string }) => `data:${mimeType};base64,${data}`;

/** One block of a result. It is a stranger's, so nothing in it is fetched or run. */
export function ResultBlock({ block, tool }: { block: Content; tool: string }) {
  const { t } = useTranslation();
  switch (block.type) {
    case 'text':
      return <FoldedText text={block.text} />;
    case 'image':
      return <img className={styles.picture} src={dataUrl(block)} alt={t('calls.picture', { tool })} />;
    case 'audio':
      // eslint-disable-next-line jsx-a11y/media-has-caption -- A tool's sound comes with no transcript.
      return <audio className={styles.sound} src={dataUrl(block)} aria-label={t('calls.sound', { tool })} controls />;
    case 'resource_link':
      return (
        <>
          <ExternalLink url={block.uri}>{block.name}</ExternalLink>
          <Identifier id={block.uri} />
        </>
      );
    case 'resource':
      return <FoldedText text={block.resource.text ?? block.resource.uri} />;
  }
}

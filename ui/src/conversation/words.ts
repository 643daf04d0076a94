import { t } from 'i18next';
import type { Turn } from './timeline';

/** What the person said. An online service may answer speech before it has written it down, or never write it. */
export const wordsOf = ({ started, ended }: Turn) =>
  started.text || (ended ? t('voice.noWords') : t('voice.wordsComing'));

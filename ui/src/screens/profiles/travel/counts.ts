import { t } from 'i18next';

const KINDS = ['profiles', 'spaces', 'memories'] as const;

/** Such as "2 profiles" and "1 Space", leaving out what there is none of. */
export const countsInWords = (counts: Record<(typeof KINDS)[number], number>) =>
  KINDS.filter((kind) => counts[kind] > 0).map((kind) => t(`importing.${kind}`, { count: counts[kind] }));

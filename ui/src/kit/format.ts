import i18next from 'i18next';
import { translatedName } from '@/locales/backend';

const CAPITALS = /(?<=^| )(?:api|gps|gpu|html|https?|id|ip|iso|json|pdf|uri|url|utc|uv)(?= |$)|(?<= )[b-z]$/g;

/** `rain_chance` and `rainChance` both read "Rain chance". */
export function inWords(identifier: string): string {
  const words = identifier
    .replace(/([a-z])([A-Z])(?=[a-z])/g, (_, before: string, capital: string) => `${before} ${capital.toLowerCase()}`)
    .replace(/[_-]+/g, ' ')
    .trim()
    .replace(CAPITALS, (word) => word.toUpperCase());
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : identifier;
}

/** In the person's language if it is one of our own, and otherwise in its author's words. */
export const plainName = (identifier: string) => translatedName(identifier) ?? inWords(identifier);

/** A tool's plain name: its ID without the source's alias, if it has one. */
export function toolName(id: string): string {
  return plainName(id.replace(/^[^_].*?__(?=.)/, ''));
}

export function duration(ms: number): string {
  return ms < 1000
    ? i18next.t('common.milliseconds', { amount: Math.round(ms) })
    : i18next.t('common.seconds', { amount: ms / 1000 });
}

export function megabytes(bytes: number): string {
  return i18next.t('common.megabytes', { amount: Math.round(bytes / 1e6) });
}

/** Making a format costs far more than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The time for today, and the date too for any other day. */
export function moment(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const dateStyle = today ? undefined : 'medium';
  const key = `${i18next.language} ${dateStyle ?? ''}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(i18next.language, { timeStyle: 'short', dateStyle });
  formats.set(key, format);
  return format.format(date);
}

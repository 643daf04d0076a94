import i18next, { t } from 'i18next';
import { inWords, plainName } from '@/kit/format';
import { translatedName } from '@/locales/backend';

const UNITS = {
  c: 'celsius',
  celsius: 'celsius',
  f: 'fahrenheit',
  fahrenheit: 'fahrenheit',
  pct: 'percent',
  percent: 'percent',
  mm: 'mm',
  cm: 'cm',
  km: 'km',
  kg: 'kg',
  kmh: 'kmh',
  kph: 'kmh',
  mph: 'mph',
  ms: 'ms',
} as const;

const isUnit = (word: string): word is keyof typeof UNITS => Object.hasOwn(UNITS, word);

/** A lone C or F is a unit only after one of these: `vitamin_c` is no temperature. */
const ABOUT_HEAT = /\b(temp|temperature|high|low|feels|feelslike|dew|dewpoint)\b/i;

function inPlaplainName(value: unknown): string {
  if (typeof value === 'boolean') return value ? t('calls.value.yes') : t('calls.value.no');
  if (typeof value === 'string') return value;
  if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item !== 'object')) {
    return value.map(inPlaplainName).join(', ');
  }
  const json = JSON.stringify(value);
  return ['null', '[]', '{}'].includes(json) ? t('calls.value.none') : json;
}

/** A key and its value as a person would write them. A unit that ends the key moves to the number. */
export function labelled(key: string, value: unknown): { label: string; value: string } {
  const label = inWords(key);
  const [, name = '', last = ''] = /^(.+) (\S+)$/.exec(label) ?? [];
  const unit = last.toLowerCase();
  if (typeof value === 'number' && isUnit(unit) && (unit.length > 1 || ABOUT_HEAT.test(name))) {
    const amount = value.toLocaleString(i18next.language, { useGrouping: false, maximumFractionDigits: 20 });
    return {
      label: translatedName(name.toLowerCase().replaceAll(' ', '_')) ?? name,
      value: t(`calls.unit.${UNITS[unit]}`, { amount }),
    };
  }
  return { label: plainName(key), value: inPlaplainName(value) };
}

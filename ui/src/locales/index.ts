import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { addBackendWords } from './backend';
import { en } from './en';
import type { BackendWords, Strings } from './shape';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

interface Translation {
  strings: () => Promise<Strings>;
  backend: () => Promise<{ backend: BackendWords }>;
}

/** English is part of the first paint. These are fetched only for whoever reads them. */
export const TRANSLATIONS: Record<Exclude<Locale, 'en'>, Translation> = {
  ko: { strings: async () => (await import('./ko')).ko, backend: () => import('./ko/backend') },
  fr: { strings: async () => (await import('./fr')).fr, backend: () => import('./fr/backend') },
};

/** Each in its own language, so that whoever is lost in another can find it. */
export const LOCALE_NAMES = { en: 'English', ko: '한국어', fr: 'Français' };

export type Locale = keyof typeof LOCALE_NAMES;

export const isLocale = (code: string): code is Locale => Object.hasOwn(LOCALE_NAMES, code);

/** The first of the system's languages that the interface speaks. */
export function systemLocale(): Locale {
  return navigator.languages.map((tag) => tag.toLowerCase().replace(/[-_].*/, '')).find(isLocale) ?? 'en';
}

export async function loadLocale(locale: Locale) {
  if (locale === 'en' || i18next.hasResourceBundle(locale, 'translation')) return;
  const [strings, { backend }] = await Promise.all([TRANSLATIONS[locale].strings(), TRANSLATIONS[locale].backend()]);
  i18next.addResourceBundle(locale, 'translation', strings);
  addBackendWords(locale, backend);
}

void i18next.use(initReactI18next).init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  // React escapes text itself.
  interpolation: { escapeValue: false },
});

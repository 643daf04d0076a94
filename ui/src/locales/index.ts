import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { en } from './en';
import type { Strings } from './shape';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** English is part of the first paint. The others are fetched by whoever reads them. */
export const LOCALES = {
  en: { name: 'English', load: () => Promise.resolve(en) },
  ko: { name: '한국어', load: async () => (await import('./ko')).ko },
  fr: { name: 'Français', load: async () => (await import('./fr')).fr },
} satisfies Record<string, { name: string; load: () => Promise<Strings> }>;

export type Locale = keyof typeof LOCALES;

export const isLocale = (code: string): code is Locale => Object.hasOwn(LOCALES, code);

export async function loadLocale(locale: Locale) {
  if (i18next.hasResourceBundle(locale, 'translation')) return;
  i18next.addResourceBundle(locale, 'translation', await LOCALES[locale].load());
}

void i18next.use(initReactI18next).init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  // React escapes text itself.
  interpolation: { escapeValue: false },
});

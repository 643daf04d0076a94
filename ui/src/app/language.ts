import i18next from 'i18next';
import { useEffect, useState } from 'react';
import { useBackend } from '@/api/queries';
import { attempt } from '@/kit/toasts';
import { isLocale, loadLocale, type Locale, systemLocale } from '@/locales';

const REMEMBERED = 'language';

const localeFor = (choice: string) => (isLocale(choice) ? choice : systemLocale());

let wanted: Locale = 'en';

async function speak(choice: string) {
  const locale = localeFor(choice);
  wanted = locale;
  await loadLocale(locale);
  // A later choice may have loaded sooner.
  if (wanted !== locale || i18next.language === locale) return;
  document.documentElement.lang = locale;
  await i18next.changeLanguage(locale);
}

/** Has the last language ready for the first frame, before the settings have arrived. */
export const restoreLanguage = () => attempt(speak(localStorage.getItem(REMEMBERED) ?? 'system'));

/** Follows the setting. False until the interface can be shown with no flash of another language. */
export function useLanguage(): boolean {
  const settings = useBackend('settings');
  const choice = settings.data?.language;
  const [isReady, setReady] = useState(false);

  useEffect(() => {
    if (!choice) return;
    localStorage.setItem(REMEMBERED, choice);
    const follow = () => void attempt(speak(choice)).then(() => setReady(true));
    follow();
    addEventListener('languagechange', follow);
    return () => removeEventListener('languagechange', follow);
  }, [choice]);

  if (!choice) return settings.isFetched;
  return isReady || i18next.language === localeFor(choice);
}

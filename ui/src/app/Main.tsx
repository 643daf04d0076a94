import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { focusOn } from '@/kit/focus';
import styles from './App.module.css';
import { LazyPart } from './LazyPart';
import { useParts } from './lazyParts';
import { useNavigation } from './navigation';

function focusScreen() {
  [...document.querySelectorAll<HTMLElement>('main h1'), ...document.querySelectorAll('main')].some((top) =>
    focusOn(top),
  );
}

export function SkipLink() {
  const { t } = useTranslation();
  return (
    <Button look="primary" className={styles.skip} data-testid="skip" onClick={focusScreen}>
      {t('common.skip')}
    </Button>
  );
}

/** The chosen screen. The keyboard follows it to its heading, unless the screen has a better place. */
export function Main() {
  const { t } = useTranslation();
  const screen = useNavigation((state) => state.screen);
  const isHere = useParts((parts) => screen in parts);
  const entered = useRef(screen);

  useEffect(() => {
    if (!isHere || entered.current === screen) return;
    entered.current = screen;
    if (!document.activeElement?.closest('main, [role=dialog]')) focusScreen();
  }, [screen, isHere]);

  useEffect(() => {
    document.title = t('common.pageTitle', { screen: t(`${screen}.title`) });
  }, [screen, t]);

  return (
    <main className={styles.main}>
      <LazyPart part={screen} />
    </main>
  );
}

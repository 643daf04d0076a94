import { useEffect } from 'react';
import { useBackend } from '@/api/queries';

const REMEMBERED = 'theme';

/** Paints the first frame in the last theme, before the settings have arrived. */
export function restoreTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(REMEMBERED) ?? 'system';
}

export function useTheme() {
  const theme = useBackend('settings').data?.theme;
  useEffect(() => {
    if (!theme) return;
    localStorage.setItem(REMEMBERED, theme);
    restoreTheme();
  }, [theme]);
}

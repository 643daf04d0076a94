import { RotateCcw, Timer } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { changeSetting } from '@/api/queries';
import type { ToolView } from '@/api/types';
import { IconButton } from '@/kit/Button';
import { Menu, MenuCheck, MenuChoices, MenuHeading, MenuItem, MenuSeparator } from '@/kit/Menu';
import { attempt } from '@/kit/toasts';

const OFFERED_SECONDS = [10, 30, 60, 120, 300, 900, 3600];

export function TimeoutMenu({ tool: { id: tool, timeoutSeconds: seconds, inBackground } }: { tool: ToolView }) {
  const { t } = useTranslation();
  const set = (seconds: number | null) => void attempt(changeSetting({ type: 'timeout', tool, seconds }));
  const inWords = (seconds: number): string =>
    seconds % 60 === 0
      ? t('profiles.timeout.minutes', { count: seconds / 60 })
      : t('profiles.timeout.seconds', { count: seconds });
  // The settings file may hold any number.
  const choices = new Map([...OFFERED_SECONDS, seconds].sort((a, b) => a - b).map((value) => [inWords(value), value]));

  return (
    <Menu
      trigger={
        <IconButton
          small
          icon={Timer}
          label={t('profiles.timeout.label', { tool, time: inWords(seconds) })}
          title={t('profiles.timeout.hint', { time: inWords(seconds) })}
        />
      }
    >
      <MenuCheck
        label={t('profiles.timeout.background')}
        hint={t('profiles.timeout.backgroundHint')}
        checked={inBackground}
        onChange={(on) => void attempt(changeSetting({ type: 'inBackground', tool, on }))}
      />
      <MenuSeparator />
      <MenuHeading>{t('profiles.timeout.heading')}</MenuHeading>
      <MenuChoices
        choices={[...choices.keys()]}
        value={inWords(seconds)}
        onChange={(choice) => set(choices.get(choice) ?? null)}
      />
      <MenuSeparator />
      <MenuItem icon={RotateCcw} onSelect={() => set(null)}>
        {t('profiles.timeout.reset')}
      </MenuItem>
    </Menu>
  );
}

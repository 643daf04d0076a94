import { ChevronDown, Drama, Pencil } from 'lucide-react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '@/kit/Menu';
import { attempt } from '@/kit/toasts';
import { activateProfile } from '@/profile/edits';
import styles from './talk.module.css';

export const ProfileSwitcher = memo(function ProfileSwitcher({ active }: { active: string }) {
  const { t } = useTranslation();
  const names = useBackend('profiles').data?.map(({ name }) => name) ?? [];
  const trigger = (
    <Button
      look="quiet"
      icon={Drama}
      className={styles.switcher}
      aria-label={t('talk.switchProfile', { name: active })}
    >
      <span>{active}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger} align="start">
      <MenuChoices choices={names} value={active} onChange={(name) => void attempt(activateProfile(name))} />
      <MenuSeparator />
      <MenuItem icon={Pencil} onSelect={() => goToProfile(null)}>
        {t('talk.editProfile')}
      </MenuItem>
    </Menu>
  );
});

import { useBackend } from '@/api/queries';
import { useNavigation } from '@/app/navigation';
import { ProfileEditor } from './ProfileEditor';
import { ProfileList } from './ProfileList';
import styles from './profiles.module.css';
import { DropZone } from './travel/DropZone';

export function ProfilesScreen() {
  const active = useBackend('status').data?.activeProfile;
  const selected = useNavigation((state) => state.profile) ?? active;
  return (
    <div className={styles.screen}>
      <ProfileList selected={selected} active={active} />
      {selected !== undefined && <ProfileEditor key={selected} name={selected} active={selected === active} />}
      <DropZone />
    </div>
  );
}

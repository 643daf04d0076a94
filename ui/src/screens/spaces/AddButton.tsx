import clsx from 'clsx';
import { Check, ChevronDown, Download, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { SourceView, SpaceCard } from '@/api/types';
import { Button, IconButton } from '@/kit/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '@/kit/Menu';
import { addSpace, useAdding } from '@/sources/adding';
import styles from './spaces.module.css';

interface Props {
  space: SpaceCard;
  installed: SourceView | undefined;
  /** The active profile has its tools. */
  inUse: boolean;
}

/** One click adds to the active profile. The menu beside it has the other ways. */
export function AddButton({ space: { slug, title, featured }, installed, inUse }: Props) {
  const { t } = useTranslation();
  const running = useAdding((adding) => adding.spaces[slug]?.state === 'running');
  const active = useBackend('status').data?.activeProfile ?? '';
  const look = featured && !inUse ? 'primary' : 'plain';

  return (
    <div className={clsx(styles.split, look === 'primary' && styles.solid)}>
      <Button
        look={look}
        icon={inUse ? Check : Plus}
        busy={running}
        data-testid="add-space"
        title={t('spaces.addHint', { profile: active })}
        onClick={() => addSpace(slug, { type: 'activeProfile' })}
      >
        {inUse ? t('spaces.inUse') : t('spaces.add')}
      </Button>
      <Menu
        trigger={
          <IconButton look={look} icon={ChevronDown} label={t('spaces.addOptions', { title })} disabled={running} />
        }
      >
        <MenuItem icon={Download} onSelect={() => addSpace(slug, { type: 'nowhere' })}>
          {t('spaces.installOnly')}
        </MenuItem>
        <MenuSeparator />
        <MenuHeading>{t('spaces.addToProfile')}</MenuHeading>
        <ProfileItems slug={slug} usedBy={installed?.usedBy} />
      </Menu>
    </div>
  );
}

function ProfileItems({ slug, usedBy }: { slug: string; usedBy: string[] | undefined }) {
  const users = new Set(usedBy);
  return useBackend('profiles').data?.map(({ name }) => (
    <MenuItem
      key={name}
      icon={users.has(name) ? Check : Plus}
      onSelect={() => addSpace(slug, { type: 'profile', name })}
    >
      {name}
    </MenuItem>
  ));
}

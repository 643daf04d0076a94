import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { ArrivingProfile } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Input } from '@/kit/fields';
import { Hint, Row, Stack } from '@/kit/layout';
import { Remarks } from '@/kit/Remarks';
import { Checkbox, SegmentedChoice } from '@/kit/toggles';
import styles from './travel.module.css';

const OPENING_LENGTH = 400;
const ON_CLASH = ['keepBoth', 'replace'] as const;

export interface Decision {
  profile: ArrivingProfile;
  isTicked: boolean;
  replace: boolean;
  /** Unless it replaces. */
  name: string;
}

interface Props {
  decision: Decision;
  onChange: (change: Partial<Decision>) => void;
}

export function ArrivingRow({ decision, onChange }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const { profile, isTicked } = decision;
  const scripts = profile.files.filter((file) => file.endsWith('.py'));
  return (
    <li className={styles.option} aria-label={profile.name}>
      <Checkbox id={id} checked={isTicked} onCheckedChange={(now) => onChange({ isTicked: now === true })} />
      <Stack gap={5} grow>
        <Row wrap>
          <label htmlFor={id}>
            <strong>{profile.name}</strong>
          </label>
          <Hint>{t('common.tools', { count: profile.tools.length })}</Hint>
          {profile.isHere && <Badge>{t('importing.preview.isHere')}</Badge>}
        </Row>
        <Hint dir="auto" className={styles.opening}>
          {profile.instructions.trim().slice(0, OPENING_LENGTH) || t('importing.preview.noInstructions')}
        </Hint>
        {isTicked && (
          <>
            {(profile.clashes || profile.isHere) && <Naming decision={decision} onChange={onChange} />}
            {scripts.length > 0 && <Hint>{t('importing.preview.scripts', { files: scripts })}</Hint>}
          </>
        )}
        <Remarks remarks={profile.remarks} />
      </Stack>
    </li>
  );
}

function Naming({ decision: { profile, replace, name }, onChange }: Props) {
  const { t } = useTranslation();
  const why = profile.clashes ? t('importing.preview.clash', { name: profile.name }) : t('importing.preview.copyHint');
  return (
    <Stack gap={6} className={styles.naming}>
      <p>{why}</p>
      <Row wrap gap={12}>
        {profile.clashes && (
          <SegmentedChoice
            label={why}
            segments={ON_CLASH.map((value) => ({ value, label: t(`importing.preview.${value}`) }))}
            value={replace ? 'replace' : 'keepBoth'}
            onChange={(choice) => onChange({ replace: choice === 'replace' })}
          />
        )}
        {replace ? (
          <Hint className={styles.beside}>{t('importing.preview.replaceHint', { name: profile.name })}</Hint>
        ) : (
          <label className={styles.beside}>
            <span>{t('importing.preview.newName')}</span>
            <Input required dir="auto" value={name} onChange={(event) => onChange({ name: event.target.value })} />
          </label>
        )}
      </Row>
    </Stack>
  );
}

import { Hand, type LucideIcon, Timer } from 'lucide-react';
import { memo, startTransition, useId, useOptimistic } from 'react';
import { useTranslation } from 'react-i18next';
import { changeSetting } from '@/api/queries';
import type { ProfileView, SourceView, ToolView } from '@/api/types';
import { Identifier } from '@/kit/code';
import { toolName } from '@/kit/format';
import { Hint, Row } from '@/kit/layout';
import { attempt } from '@/kit/toasts';
import { Checkbox, Switch } from '@/kit/toggles';
import { phrase, sourceTitle } from '@/locales/backend';
import { Examples } from './Examples';
import { Rewording } from './Rewording';
import { TimeoutMenu } from './TimeoutMenu';
import styles from './tools.module.css';

interface TickProps {
  ticked: ReadonlySet<string>;
  onTick: (ids: string[], ticked: boolean) => void;
}

export function SourceRow({ source, ids, ticked, onTick }: TickProps & { source: SourceView; ids: string[] }) {
  const { t } = useTranslation();
  const count = ids.filter((id) => ticked.has(id)).length;
  const all = count === ids.length;
  const title =
    source.kind === 'builtIn'
      ? t('common.builtIn')
      : source.kind === 'combined'
        ? t('trying.combined.title')
        : sourceTitle(source);
  return (
    <label className={styles.source}>
      <Checkbox
        aria-label={t('profiles.tools.tickAll', { title })}
        checked={all || (count > 0 && 'indeterminate')}
        onCheckedChange={() => onTick(ids, !all)}
      />
      <strong>
        {source.emoji} {title}
      </strong>
      <small>{t('profiles.tools.count', { ticked: count, total: ids.length })}</small>
    </label>
  );
}

interface ToolProps extends Pick<TickProps, 'onTick'> {
  tool: ToolView;
  profile: ProfileView;
  isTicked: boolean;
}

export const ToolRow = memo(function ToolRow({ tool, profile, isTicked, onTick }: ToolProps) {
  const { t } = useTranslation();
  const { id, askFirst, asksAfterRemoteContent, inBackground } = tool;
  const description = profile.notes[id.toLowerCase()]?.description ?? phrase(tool.description);
  const checkboxId = useId();
  const [asks, showAsks] = useOptimistic(askFirst);

  function setAskFirst(ask: boolean) {
    startTransition(async () => {
      showAsks(ask);
      await attempt(changeSetting({ type: 'askFirst', tool: id, ask }));
    });
  }

  return (
    <div className={styles.tool}>
      <Checkbox
        id={checkboxId}
        data-testid="tool-tick"
        data-tool={id}
        checked={isTicked}
        onCheckedChange={(checked) => onTick([id], checked === true)}
      />
      <label htmlFor={checkboxId} className={styles.name}>
        {toolName(id)}
      </label>
      <Row gap={6} className={styles.rules}>
        <Switch
          label={t('profiles.tools.askFirst')}
          aria-label={t('profiles.tools.askFirstLabel', { id })}
          title={t('profiles.tools.askFirstHint')}
          checked={asks}
          onCheckedChange={setAskFirst}
        />
        <TimeoutMenu tool={tool} />
      </Row>
      <Hint className={styles.description} title={description}>
        {description || t('profiles.tools.noDescription')}
      </Hint>
      <Identifier id={id} />
      <Row wrap gap={0} className={styles.notes}>
        <Examples id={id} profile={profile} />
        <Rewording tool={tool} profile={profile} />
      </Row>
      {asksAfterRemoteContent && <Habit icon={Hand} text={t('profiles.tools.asksAfterRemote')} />}
      {inBackground && <Habit icon={Timer} text={t('profiles.tools.inBackground')} />}
    </div>
  );
});

function Habit({ icon: Icon, text }: { icon: LucideIcon; text: string }) {
  return (
    <Hint className={styles.habit}>
      <Icon aria-hidden />
      {text}
    </Hint>
  );
}

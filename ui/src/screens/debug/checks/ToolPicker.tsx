import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '@/kit/Badge';
import { Identifier } from '@/kit/code';
import { FieldGroup, SearchInput } from '@/kit/fields';
import { toolName } from '@/kit/format';
import { Hint } from '@/kit/layout';
import { PickList } from '@/kit/lists';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { Checkbox } from '@/kit/toggles';
import { phrase } from '@/locales/backend';
import styles from './checks.module.css';
import { has, useProfileTools, without } from './tools';

const MOST_ROWS = 60;

interface Props {
  label: string;
  hint?: string;
  profile: string;
  chosen: string[];
  /** What the model used, to be marked. */
  picked?: string[];
  onChange: (chosen: string[]) => void;
}

export function ToolPicker({ label, hint, profile, chosen, picked = [], onChange }: Props) {
  const { t } = useTranslation();
  const { tools, isPending, error } = useProfileTools(profile);
  const [search, setSearch] = useState('');
  // Rows must not move under the pointer as they are chosen.
  const [chosenAtFirst] = useState(chosen);
  if (error) return <ProblemNote problem={error} />;
  if (isPending) return <Loading />;

  const installed = tools.map(({ id }) => id);
  const missing = without([...new Set(chosenAtFirst)], installed).map((id) => ({
    id,
    description: '',
    isTicked: false,
  }));
  const words = search.toLowerCase().split(/\s+/);
  const rank = (tool: { id: string; isTicked: boolean }) => (has(chosenAtFirst, tool.id) ? 0 : tool.isTicked ? 1 : 2);
  const matches = [...missing, ...tools]
    .filter(({ id, description }) =>
      words.every((word) => `${id} ${toolName(id)} ${description} ${phrase(description)}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
  return (
    <FieldGroup label={label} hint={hint}>
      <SearchInput
        label={t('checks.tools.search')}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => {
          // Enter would submit the form around it.
          if (event.key === 'Enter') event.preventDefault();
        }}
      />
      <PickList>
        {matches.slice(0, MOST_ROWS).map(({ id, description, isTicked }) => (
          <label key={id} title={phrase(description)}>
            <Checkbox
              data-testid="tool-choice"
              data-tool={id}
              checked={has(chosen, id)}
              onCheckedChange={(now) => onChange(now === true ? [...chosen, id] : without(chosen, [id]))}
            />
            <span className={styles.toolName}>
              {toolName(id)} <Identifier id={id} />
            </span>
            {has(picked, id) && <Badge tone="accent">{t('checks.tools.picked')}</Badge>}
            {!isTicked && <Badge>{t(has(installed, id) ? 'checks.tools.unticked' : 'checks.tools.missing')}</Badge>}
          </label>
        ))}
        {matches.length === 0 && <Hint>{t('checks.tools.noMatch')}</Hint>}
        {matches.length > MOST_ROWS && <Hint>{t('checks.tools.more', { count: matches.length - MOST_ROWS })}</Hint>}
      </PickList>
    </FieldGroup>
  );
}

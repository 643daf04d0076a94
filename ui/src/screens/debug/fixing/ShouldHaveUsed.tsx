import { FlaskConical } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { CheckField } from '@/kit/CheckField';
import { Hint, Row, Spacer } from '@/kit/layout';
import { searchSpacesFor } from '@/sources/browsing';
import { ToolPicker } from '../checks/ToolPicker';
import { without } from '../checks/tools';
import { ExperimentDialog } from './ExperimentDialog';
import { quoted } from './wording';

/** A sentence this short seldom makes sense without the one before. */
const FOLLOW_UP_WORDS = 5;

interface Props {
  profile: string;
  say: string;
  picked: string[];
  previous: string | null;
}

export function ShouldHaveUsed(props: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="primary" icon={FlaskConical} data-testid="should-have-used" onClick={() => setOpen(true)}>
        {t('fixing.wrong.open')}
      </Button>
      {open && <Choosing {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Choosing({ profile, say, picked, previous, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  // Null until something is chosen, since an empty list means "no tool".
  const [expect, setExpect] = useState<string[] | null>(null);
  const [follows, setFollows] = useState(say.trim().split(/\s+/).length <= FOLLOW_UP_WORDS);
  const before = follows && previous ? [previous] : [];
  const check = expect && { say, expect, forbid: without([...new Set(picked)], expect), arguments: {}, before };
  return (
    <ExperimentDialog
      profile={profile}
      say={say}
      check={check}
      includePrevious={previous && !follows ? () => setFollows(true) : undefined}
      onClose={onClose}
    >
      <ToolPicker
        label={t('fixing.wrong.tools')}
        profile={profile}
        picked={picked}
        chosen={expect ?? []}
        onChange={(ids) => setExpect(ids.length > 0 ? ids : null)}
      />
      <Row wrap>
        <CheckField
          label={t('fixing.wrong.none')}
          checked={expect?.length === 0}
          onChange={(none) => setExpect(none ? [] : null)}
        />
        <Spacer />
        <Button look="link" onClick={() => searchSpacesFor('')}>
          {t('fixing.wrong.notListed')}
        </Button>
      </Row>
      {previous && (
        <CheckField
          label={t('fixing.wrong.followUp')}
          hint={quoted(previous)}
          checked={follows}
          onChange={setFollows}
        />
      )}
      {!check && <Hint>{t('fixing.wrong.chooseFirst')}</Hint>}
    </ExperimentDialog>
  );
}

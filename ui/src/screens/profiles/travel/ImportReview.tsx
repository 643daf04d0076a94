import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refreshTopic } from '@/api/queries';
import type { ImportPreview } from '@/api/types';
import { useNavigation } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { CheckField } from '@/kit/CheckField';
import { CodeBlock } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { Disclosure } from '@/kit/Disclosure';
import { InView } from '@/kit/InView';
import { Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Remarks } from '@/kit/Remarks';
import { Working } from '@/kit/Working';
import { closeImport, opener, showStep } from '@/profile/arrivals';
import { SpaceNames } from '@/sources/SpaceNames';
import { ArrivingRow, type Decision } from './ArrivingRow';
import styles from './travel.module.css';

export function ImportReview({ preview, isFirstOfSeveral }: { preview: ImportPreview; isFirstOfSeveral?: boolean }) {
  const { t } = useTranslation();
  const { ticket, profiles, spaces, spacesWereInstalled, memories, remarks } = preview;
  const [decisions, setDecisions] = useState(() =>
    profiles.map((profile): Decision => ({
      profile,
      isTicked: !profile.isHere,
      replace: false,
      name: profile.freeName,
    })),
  );
  const [addSpaces, setAddSpaces] = useState(spacesWereInstalled && spaces.length > 0);
  const [addMemories, setAddMemories] = useState(false);
  const choices = decisions.flatMap(({ profile, isTicked, replace, name }, index) =>
    isTicked ? [{ index, replace, name: replace ? profile.name : name }] : [],
  );
  const isAllHere = profiles.every(({ isHere }) => isHere) && spaces.length + memories.length === 0;

  const importing = useMutation({
    mutationFn: () => call('importProfiles', { ticket, profiles: choices, addSpaces, addMemories }),
    async onSuccess(imported) {
      await refreshTopic('profiles');
      const [profile] = imported.profiles;
      // Someone who is on another screen stays there.
      if (profile) useNavigation.setState({ profile });
      showStep({ type: 'imported', imported });
    },
  });

  return (
    <Dialog
      wide
      title={t('importing.preview.title')}
      description={t('importing.preview.description')}
      closeLabel={importing.isPending || isAllHere ? t('common.close') : undefined}
      action={
        <Button
          type="submit"
          look="primary"
          disabled={choices.length === 0 && !addSpaces && !addMemories}
          busy={importing.isPending}
        >
          {t('importing.preview.submit')}
        </Button>
      }
      opener={opener}
      onSubmit={() => importing.mutate()}
      onClose={closeImport}
    >
      {isFirstOfSeveral && <Note title={t('importing.preview.onlyOne')} />}
      {isAllHere && remarks.length === 0 && <Note tone="good" title={t('importing.preview.nothingNew')} />}
      <ul className={styles.options}>
        {decisions.map((decision, index) => (
          <ArrivingRow
            key={index}
            decision={decision}
            onChange={(change) =>
              setDecisions(decisions.map((old) => (old === decision ? { ...old, ...change } : old)))
            }
          />
        ))}
      </ul>
      {spaces.length > 0 && (
        <Stack gap={4}>
          <CheckField
            label={t('importing.preview.addSpaces', { count: spaces.length })}
            hint={spacesWereInstalled ? t('importing.preview.ownSpaces') : t('importing.preview.strangeSpaces')}
            checked={addSpaces}
            onChange={setAddSpaces}
          />
          <div className={styles.underTick}>
            <SpaceNames names={spaces.map(({ slug, alias }) => slug ?? alias)} />
          </div>
        </Stack>
      )}
      {memories.length > 0 && (
        <div>
          <CheckField
            label={t('importing.preview.addMemories', { count: memories.length })}
            hint={t('importing.preview.memoriesHint')}
            checked={addMemories}
            onChange={setAddMemories}
          />
          <div className={styles.underTick}>
            <Disclosure label={t('importing.preview.readMemories')}>
              <CodeBlock label={t('importing.memories', { count: memories.length })} text={memories.join('\n')} />
            </Disclosure>
          </div>
        </div>
      )}
      <Remarks title={t('importing.preview.cannotCome')} remarks={remarks} />
      {importing.isPending && addSpaces && <Working label={t('importing.preview.addingSpaces')} />}
      {importing.error && (
        <InView step={importing.status}>
          <ProblemNote problem={importing.error} />
        </InView>
      )}
    </Dialog>
  );
}

import { Trash2 } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refreshTopic, useBackend } from '@/api/queries';
import type { SourceView } from '@/api/types';
import { Button } from '@/kit/Button';
import { sourceTitle } from '@/locales/backend';
import { removeUnlessUndone } from '@/removal/pending';
import { forgetAdd } from '@/sources/adding';

export function RemoveButton({ source: { name, title, usedBy, server } }: { source: SourceView }) {
  const { t } = useTranslation();
  const profiles = useBackend('profiles').data ?? [];

  function remove({ detail: clicks }: MouseEvent) {
    // The next card slides under the pointer, and a double click would take it too.
    if (clicks > 1) return;
    // A profile that comes with the app stays as it is, and offers to add the Space again.
    const losing = usedBy.filter((user) => !profiles.some(({ name, origin }) => name === user && origin === 'bundled'));
    const effects = [
      losing.length > 0 && t('spaces.remove.losing', { profiles: losing }),
      server && t('spaces.remove.keys'),
    ];
    removeUnlessUndone({
      kind: 'source',
      id: name,
      message: [t('spaces.remove.done', { title: sourceTitle({ name, title }) }), ...effects]
        .filter(Boolean)
        .join('\n'),
      async remove() {
        await call('removeSource', { name });
        forgetAdd(name);
        await refreshTopic('sources');
      },
    });
  }

  return (
    <Button small icon={Trash2} onClick={remove}>
      {t('spaces.remove.action')}
    </Button>
  );
}

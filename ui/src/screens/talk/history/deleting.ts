import { t } from 'i18next';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { removeUnlessUndone } from '@/removal/pending';

export function deleteConversation(id: string) {
  const wasOpen = useOpenConversation.getState().id === id;
  if (wasOpen) openConversation(null);
  removeUnlessUndone({
    kind: 'conversation',
    id,
    message: t('talk.history.deleted'),
    remove: () => call('deleteConversation', { id }).finally(() => refresh('conversations')),
    onUndo: wasOpen ? () => openConversation(id) : undefined,
  });
}

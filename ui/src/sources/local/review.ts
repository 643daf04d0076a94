import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@/api/backend';
import { refreshTopic } from '@/api/queries';
import type { Script } from '@/api/types';

export const fileName = (file: string) => file.slice(file.lastIndexOf('/') + 1);

export type Review = ReturnType<typeof useReview>;

/** Whether a file's review is open, and how allowing it went. A failure outlives the dialog. */
export function useReview() {
  const [isOpen, setOpen] = useState(false);
  const allowing = useMutation({
    async mutationFn({ file, fingerprint }: Script) {
      await call('allowLocalFile', { file, fingerprint });
      await refreshTopic('sources');
    },
    onSuccess: () => setOpen(false),
  });

  function open() {
    allowing.reset();
    setOpen(true);
  }

  return { isOpen, open, close: () => setOpen(false), allowing };
}

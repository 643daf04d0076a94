import { QueryObserver } from '@tanstack/react-query';
import { expect, it, vi } from 'vitest';
import { backendQuery, followTopic, queryClient, refresh } from './queries';

const backend = vi.hoisted(() => ({ value: 'old' }));
vi.mock('./backend', () => ({
  call: () => new Promise((resolve) => setTimeout(resolve, 5, backend.value)),
}));

it.each([
  ['a notice', () => followTopic('voice')],
  ['another refresh', () => void refresh('voice')],
])('has the new answer when a refresh ends, though %s came meanwhile', async (name, interrupt) => {
  const shown = new QueryObserver(queryClient, backendQuery('voice'));
  const stop = shown.subscribe(() => undefined);
  await shown.refetch();

  backend.value = name;
  const refreshing = refresh('voice');
  setTimeout(interrupt);
  await refreshing;
  expect(shown.getCurrentResult().data).toBe(name);
  stop();
});

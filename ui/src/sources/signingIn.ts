// The sign-in pages that this window's own requests are waiting on.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { attempt } from '@/kit/toasts';

/** By the label that a request's notices carry. A label is present while its request runs. */
export const useSignInPages = create<Record<string, string[] | undefined>>(() => ({}));

export async function allowingSignIn<T>(labels: string[], work: () => Promise<T>): Promise<T> {
  for (const label of labels) useSignInPages.setState({ [label]: [] });
  try {
    return await work();
  } finally {
    for (const label of labels) useSignInPages.setState({ [label]: undefined });
  }
}

export function openSignInPage(url: string) {
  void attempt(call('openLink', { url }));
}

export function cancelSignIn(url: string) {
  void attempt(call('cancelSignIn', { url }));
}

/** That is the person's own doing, and no failure to report. */
export const isCancelledSignIn = (thrown: unknown) => Failure.from(thrown).code === 'signInCancelled';

/** Every window hears the notice, and only the one that asked opens the page. */
export function receiveSignIn(label: string, url: string) {
  const pages = useSignInPages.getState()[label];
  if (!pages) return;
  useSignInPages.setState({ [label]: [...pages, url] });
  openSignInPage(url);
}

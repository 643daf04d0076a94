import { useMutation } from '@tanstack/react-query';
import { ArrowUpRight, LogIn } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { Button } from '@/kit/Button';
import { Note } from '@/kit/Note';
import { announce, attempt } from '@/kit/toasts';
import { allowingSignIn, cancelSignIn, isCancelledSignIn, openSignInPage, useSignInPages } from './signingIn';

/** The way back to a sign-in page that did not open, or was closed. */
export function SignInWait({ label }: { label: string }) {
  const { t } = useTranslation();
  return useSignInPages((pages) => pages[label])?.map((url) => (
    <Note key={url} tone="accent" role="status" title={t('servers.signIn.waiting')} actions={<PageButtons url={url} />}>
      <p>{t('servers.signIn.waitingHint')}</p>
    </Note>
  ));
}

export function SignInButton({ name }: { name: string }) {
  const { t } = useTranslation();
  const pages = useSignInPages((pages) => pages[name]);
  const signIn = useMutation({
    async mutationFn() {
      try {
        await allowingSignIn([name], () => call('signIn', { name }));
        await call('checkSource', { name });
        announce(t('servers.signIn.done', { name }));
      } catch (thrown) {
        if (!isCancelledSignIn(thrown)) throw thrown;
      }
    },
  });
  const busy = pages !== undefined || signIn.isPending;

  return (
    <>
      <Button small look="primary" icon={LogIn} busy={busy} onClick={() => void attempt(signIn.mutateAsync())}>
        {t('servers.signIn.action')}
      </Button>
      {pages?.map((url) => (
        <PageButtons key={url} url={url} />
      ))}
    </>
  );
}

function PageButtons({ url }: { url: string }) {
  const { t } = useTranslation();
  return (
    <>
      <Button small icon={ArrowUpRight} title={url} onClick={() => openSignInPage(url)}>
        {t('servers.signIn.open')}
      </Button>
      <Button small onClick={() => cancelSignIn(url)}>
        {t('servers.signIn.cancel')}
      </Button>
    </>
  );
}

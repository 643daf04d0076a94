import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';
import { Row, Stack } from './layout';
import styles from './overlays.module.css';

interface Props {
  title: string;
  description: string;
  /** A submit button. */
  action: ReactNode;
  /** Where focus returns, if what opened the dialog (a menu item) is gone by then. */
  opener?: RefObject<HTMLElement | null>;
  onSubmit: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** A small form over the screen, open for as long as it is rendered. */
export function Dialog({ title, description, action, opener, onSubmit, onClose, children }: Props) {
  const { t } = useTranslation();
  const [focusedBefore] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.backdrop}>
          <Radix.Content asChild onCloseAutoFocus={() => (opener?.current ?? focusedBefore)?.focus()}>
            <div className={styles.dialog}>
              <Radix.Title>{title}</Radix.Title>
              <Radix.Description className={styles.description}>{description}</Radix.Description>
              <form
                onSubmit={(event) => {
                  event.preventDefault();
                  onSubmit();
                }}
              >
                <Stack>
                  {children}
                  <Row className={styles.actions}>
                    <Button onClick={onClose}>{t('common.cancel')}</Button>
                    {action}
                  </Row>
                </Stack>
              </form>
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

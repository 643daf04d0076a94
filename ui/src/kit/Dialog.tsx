import clsx from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';
import { Form } from './Form';
import { Row } from './layout';
import styles from './overlays.module.css';

interface Props {
  title: string;
  description: string;
  /** A submit button, unless there is only something to read or pick. */
  action?: ReactNode;
  /** In place of "Cancel". */
  closeLabel?: string;
  /** For something to read. It opens with the focus at its top, where Enter agrees to nothing. */
  wide?: boolean;
  /** Keeps the buttons in view in a long form. Not for consent, whose button comes after all that it agrees to. */
  pinned?: boolean;
  /** Where focus returns, if what opened the dialog (a menu item) is gone by then. */
  opener?: RefObject<HTMLElement | null>;
  onSubmit?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

function focusTop(event: Event) {
  event.preventDefault();
  (event.target as HTMLElement).focus({ preventScroll: true });
}

/** A small form over the screen, open for as long as it is rendered. */
export function Dialog(props: Props) {
  const { title, description, action, closeLabel, wide, pinned, opener, onSubmit, onClose, children } = props;
  const { t } = useTranslation();
  const [focusedBefore] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={clsx(styles.backdrop, pinned && styles.pinned)}>
          <Radix.Content
            asChild
            onOpenAutoFocus={wide ? focusTop : undefined}
            onCloseAutoFocus={() => (opener?.current ?? focusedBefore)?.focus()}
          >
            <div className={clsx(styles.dialog, wide && styles.wide)}>
              <Radix.Title>{title}</Radix.Title>
              <Radix.Description className={styles.description}>{description}</Radix.Description>
              <Form onSubmit={() => onSubmit?.()}>
                {children}
                <Row className={styles.actions}>
                  <Button onClick={onClose}>{closeLabel ?? t('common.cancel')}</Button>
                  {action}
                </Row>
              </Form>
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

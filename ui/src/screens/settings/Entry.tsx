import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Hint, Row, Stack } from '@/kit/layout';
import styles from './settings.module.css';

interface Props extends ComponentProps<'li'> {
  icon: LucideIcon;
  title: string;
  detail?: ReactNode;
  /** A badge or a button, at the far end. */
  end: ReactNode;
}

/** One thing in a list with the class `entries`. */
export function Entry({ icon: Icon, title, detail, end, children, ...rest }: Props) {
  return (
    <li {...rest}>
      <Icon aria-hidden />
      <Stack gap={6} grow>
        <Row wrap className={styles.entryHead}>
          <div>
            <strong>{title}</strong>
            {detail && <Hint>{detail}</Hint>}
          </div>
          {end}
        </Row>
        {children}
      </Stack>
    </li>
  );
}

import type { ReactNode } from 'react';
import { Card, Hint, Row, Stack } from '@/kit/layout';

interface Props {
  title: string;
  hint?: string;
  badge?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, hint, badge, children }: Props) {
  return (
    <Card role="group" aria-label={title}>
      <Stack gap={2}>
        <Row>
          <h2>{title}</h2>
          {badge}
        </Row>
        {hint && <Hint>{hint}</Hint>}
      </Stack>
      {children}
    </Card>
  );
}

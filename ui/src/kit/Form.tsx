import type { ComponentProps } from 'react';
import { Stack } from './layout';

/** A column of fields. `onSubmit` runs once the browser finds them all valid. */
export function Form({ onSubmit, children, ...rest }: ComponentProps<'form'> & { onSubmit: () => void }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    >
      <Stack>{children}</Stack>
    </form>
  );
}

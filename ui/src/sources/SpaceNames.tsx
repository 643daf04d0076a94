import { Identifier } from '@/kit/code';
import { Stack } from '@/kit/layout';

export function SpaceNames({ title, names }: { title?: string; names: string[] }) {
  return (
    names.length > 0 && (
      <Stack gap={3}>
        {title && <h3>{title}</h3>}
        {names.map((name) => (
          <Identifier key={name} id={name} />
        ))}
      </Stack>
    )
  );
}

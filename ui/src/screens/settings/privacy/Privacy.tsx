import { Stack } from '@/kit/layout';
import { Backup } from './Backup';
import { Kept } from './Kept';
import { Recipients } from './Recipients';

export function Privacy() {
  return (
    <Stack gap={20}>
      <Recipients />
      <Kept />
      <Backup />
    </Stack>
  );
}

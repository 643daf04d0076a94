import { useBackend } from '@/api/queries';
import { Stack } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { ServiceSection } from './ServiceSection';
import { SoundSection } from './SoundSection';

export function VoiceSettings() {
  return (
    <Stack gap={20}>
      <Loaded query={useBackend('settings')}>
        {(settings) => (
          <>
            <ServiceSection settings={settings} />
            <SoundSection settings={settings.voice} />
          </>
        )}
      </Loaded>
    </Stack>
  );
}

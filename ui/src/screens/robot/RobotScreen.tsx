import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { RobotView } from '@/api/types';
import { Page, Stack } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { AppCard } from './AppCard';
import { ConnectionCard } from './ConnectionCard';
import { Gallery } from './Gallery';
import { Portrait } from './Portrait';
import { PoseCard } from './PoseCard';
import styles from './robot.module.css';

export function RobotScreen() {
  const { t } = useTranslation();
  const robot = useBackend('robot');
  return (
    <Page title={t('robot.title')} description={t('robot.description')} width={1180}>
      <Loaded query={robot}>
        {(robot) => (
          <div className={styles.columns}>
            <Portrait robot={robot} />
            <Stack gap={16}>
              <ConnectionCard robot={robot} />
              {robot.address !== null && <AppCard robot={robot} />}
              <Movement robot={robot} />
            </Stack>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Movement({ robot }: { robot: RobotView }) {
  const { t } = useTranslation();
  return (
    <Loaded query={useBackend('repertoire')}>
      {({ reach, dances, emotions }) => (
        <>
          <PoseCard robot={robot} reach={reach} />
          <Gallery
            title={t('robot.dances')}
            names={dances}
            robot={robot}
            play={(name) => ({ type: 'dance', name, repeat: 1 })}
          />
          <Gallery
            title={t('robot.emotions')}
            names={emotions}
            robot={robot}
            play={(name) => ({ type: 'emotion', name })}
          />
        </>
      )}
    </Loaded>
  );
}

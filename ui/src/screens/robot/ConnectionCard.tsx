import { Bot, Monitor } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Identity, RobotView } from '@/api/types';
import { Disclosure } from '@/kit/Disclosure';
import { Card, Hint, Row, Spacer } from '@/kit/layout';
import { Figures } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { SegmentedChoice } from '@/kit/toggles';
import { StopAppButton } from '@/robot/remedies';
import { useChooseRobot } from './choosing';
import { Finder } from './Finder';
import { Hardware } from './Hardware';
import styles from './robot.module.css';

type Kind = 'virtual' | 'real';

export function ConnectionCard({ robot }: { robot: RobotView }) {
  const { t } = useTranslation();
  const { address, link, identity } = robot;
  // The virtual robot stays in use until a real one is picked.
  const [wantsReal, setWantsReal] = useState(false);
  const choose = useChooseRobot();
  const kind = address !== null || wantsReal ? 'real' : 'virtual';
  const answers = address !== null && (link.state === 'connected' || link.state === 'held');

  function change(kind: Kind) {
    setWantsReal(kind === 'real');
    if (kind === 'virtual' && address !== null) choose.mutate('virtual');
  }

  return (
    <Card>
      <Row>
        <h2>{t('robot.connection.title')}</h2>
        <Spacer />
        <SegmentedChoice<Kind>
          label={t('robot.connection.title')}
          segments={[
            { value: 'virtual', label: t('robot.connection.virtual'), icon: Monitor },
            { value: 'real', label: t('robot.connection.real'), icon: Bot },
          ]}
          value={kind}
          onChange={change}
        />
      </Row>
      {choose.error && <ProblemNote problem={choose.error} />}
      {kind === 'virtual' && <Hint>{t('robot.connection.virtualHint')}</Hint>}
      <LinkNote robot={robot} />
      {kind === 'real' && !answers && <Finder current={address} />}
      {answers && (
        <>
          {identity && <Facts identity={identity} address={address} />}
          {link.state === 'connected' && <Hardware robot={robot} />}
          <Disclosure key={address} label={t('robot.connection.another')}>
            <div className={styles.another}>
              <Finder current={address} />
            </div>
          </Disclosure>
        </>
      )}
    </Card>
  );
}

function LinkNote({ robot: { link, address } }: { robot: RobotView }) {
  const { t } = useTranslation();
  switch (link.state) {
    case 'connected':
      return null;
    case 'connecting':
      return <Note role="status" title={t('robot.connection.connecting', { address: address ?? '' })} />;
    case 'failing':
      return <ProblemNote problem={link.problem} actions={<Hint>{t('robot.connection.retrying')}</Hint>} />;
    case 'held':
      return (
        <Note role="status" tone="warn" title={t('robot.trouble.held', { app: link.app })} actions={<StopAppButton />}>
          <p>{t('robot.trouble.heldAdvice')}</p>
        </Note>
      );
  }
}

function Facts({ identity, address }: { identity: Identity; address: string }) {
  const { t } = useTranslation();
  const facts = [
    ['model', t(`robot.models.${identity.model}`)],
    ['version', identity.version],
    ['address', address],
  ] as const;
  return (
    <Figures>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{t(`robot.connection.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Figures>
  );
}

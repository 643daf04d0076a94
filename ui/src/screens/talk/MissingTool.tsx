import { useTranslation } from 'react-i18next';
import type { Turn } from '@/conversation/timeline';
import { Button } from '@/kit/Button';
import { toolName } from '@/kit/format';
import { attempt } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';
import { searchSpacesFor } from '@/sources/browsing';
import { say } from './speaking';

/** The way on from a turn in which the built-in model found no ticked tool that fits. */
export function MissingTool({ turn: { started, weighings, rounds } }: { turn: Turn }) {
  const { t } = useTranslation();
  const best = weighings[0]?.scores[0];
  if (!best || rounds.some(({ calls }) => calls.length > 0)) return null;
  const { tool, isUnticked } = best;

  async function tickAndAsk(id: string) {
    const ticking = editProfile('tickTools', { name: started.profile, ids: [id], ticked: true });
    if (await attempt(ticking)) await say(started.text);
  }

  if (tool === null) {
    return (
      <Button look="link" onClick={() => searchSpacesFor('')}>
        {t('profiles.tools.addMore')}
      </Button>
    );
  }
  return (
    isUnticked && (
      <Button look="link" onClick={() => void tickAndAsk(tool)}>
        {t('talk.turn.tick', { tool: toolName(tool) })}
      </Button>
    )
  );
}

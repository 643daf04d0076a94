// The place in the window where each problem is mended.

import { t } from 'i18next';
import type { AnyProblem } from '@/api/failure';
import { goTo, goToProfile, goToSettings, type SettingsTab, useNavigation } from '@/app/navigation';
import type { Way } from '@/kit/ways';
import { showSpaces, type SpacesTab } from '@/sources/browsing';
import { voiceNow } from '@/voice/status';

type Code = AnyProblem['code'];

const DEVICES: Code[] = ['microphoneMissing', 'speakerMissing', 'soundFailed', 'microphoneSilent'];
const MODEL: Code[] = ['builtInMissing', 'builtInDamaged', 'roundLimit', 'tooManyCalls'];
const PROFILE: Code[] = ['tooManyTools', 'modelContextFull', 'modelWithoutTools', 'modelMayCut', 'voiceEnglishOnly'];
const ROBOT: Code[] = [
  'robotUnreachable',
  'robotDaemonAbsent',
  'robotNotDaemon',
  'robotNotRunning',
  'robotLinkLost',
  'robotHeld',
  'robotAsleep',
  'robotWithoutCamera',
  'noRobotCamera',
];
const SPACES: Partial<Record<Code, SpacesTab>> = {
  spaceNotIdentified: 'discover',
  spacePaused: 'discover',
  spaceCrashed: 'discover',
  checkToolUnknown: 'discover',
  sourceNotInstalled: 'installed',
  programFailed: 'installed',
  secretMissing: 'advanced',
  spacePrivate: 'advanced',
  localToolFailed: 'local',
  recipeInvalid: 'combined',
};

function settingsTab(code: Code, byVoiceService: boolean): SettingsTab | null {
  if (code === 'voiceIdle' || code === 'voiceInUse') return null;
  if (code.startsWith('voice') || code === 'speechMissing' || DEVICES.includes(code)) return 'voice';
  if (code.startsWith('model') || MODEL.includes(code)) return byVoiceService ? 'voice' : 'general';
  return code === 'memoryFull' ? 'memory' : null;
}

function settingsLabel(code: Code): string {
  if (DEVICES.includes(code)) return t('voice.chooseDevice');
  return code === 'memoryFull' ? t('common.openMemory') : t('common.openSettings');
}

/** Leaves out where the person already is. An online voice service answers with a model of its own. */
export function waysToMend(code: Code, byVoiceService = Boolean(voiceNow()?.destination)): Way[] {
  const here = useNavigation.getState();
  const [setting, spacesTab] = [settingsTab(code, byVoiceService), SPACES[code]];
  const ways: Way[] = [];
  if (setting && !(here.screen === 'settings' && here.settingsTab === setting)) {
    ways.push({ label: settingsLabel(code), go: () => goToSettings(setting) });
  }
  if (PROFILE.includes(code) && here.screen !== 'profiles') {
    ways.push({ label: t('talk.editProfile'), go: () => goToProfile(null) });
  }
  if (ROBOT.includes(code) && here.screen !== 'robot') {
    ways.push({ label: t('common.openRobot'), go: () => goTo('robot') });
  }
  if (spacesTab && here.screen !== 'spaces') {
    ways.push({ label: t('common.openSpaces'), go: () => showSpaces(spacesTab) });
  }
  return ways;
}

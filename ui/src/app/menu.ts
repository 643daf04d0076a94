import { t } from 'i18next';
import { type MenuCommand, type MenuSection, quit } from '@/api/shell';
import { openConversation } from '@/conversation/open';
import { attempt } from '@/kit/toasts';
import { showStep } from '@/profile/arrivals';
import { goTo, goToSettings, SCREENS } from './navigation';
import { zoomBy, zoomTo } from './zoom';

const LINE = { item: 'Separator' } as const;
const IS_MAC = navigator.userAgent.includes('Macintosh');

export function menuSections(): MenuSection[] {
  const newThings = [
    { text: t('talk.newConversation'), key: 'N', action: startConversation },
    { text: t('menu.importProfile'), key: 'O', action: () => showStep({ type: 'choosing' }) },
  ];
  const settings = { text: t('settings.title'), key: ',', action: () => goTo('settings') };
  const leave = { text: t('menu.quit'), key: 'Q', action: () => void attempt(quit()) };
  const view = [
    ...SCREENS.map((screen, at) => ({ text: t(`${screen}.title`), key: `${at + 1}`, action: () => goTo(screen) })),
    LINE,
    { text: t('menu.zoomIn'), key: '=', action: () => zoomBy(1) },
    { text: t('menu.zoomOut'), key: '-', action: () => zoomBy(-1) },
    { text: t('menu.actualSize'), key: '0', action: () => zoomTo(1) },
  ];
  const help = {
    text: t('menu.help'),
    items: [
      { text: t('menu.checkUp'), action: () => goToSettings('checkUp') },
      { text: t('menu.privacy'), action: () => goToSettings('privacy') },
    ],
  };
  if (!IS_MAC) {
    const file = { text: t('menu.file'), items: [...newThings, LINE, settings, LINE, leave] };
    return [file, { text: t('menu.view'), items: view }, help];
  }
  return [
    { text: t('common.appName'), items: [settings, LINE, { item: 'Hide', text: t('menu.hide') }, LINE, leave] },
    { text: t('menu.file'), items: newThings },
    editSection(),
    { text: t('menu.view'), items: [...view, LINE, { item: 'Minimize', text: t('menu.minimize') }] },
    help,
  ];
}

/** A Mac's webview copies and pastes only through these. */
function editSection(): MenuSection {
  return {
    text: t('menu.edit'),
    items: [
      { item: 'Undo', text: t('common.undo') },
      { item: 'Redo', text: t('menu.redo') },
      LINE,
      { item: 'Cut', text: t('menu.cut') },
      { item: 'Copy', text: t('menu.copy') },
      { item: 'Paste', text: t('menu.paste') },
      { item: 'SelectAll', text: t('menu.selectAll') },
    ],
  };
}

function startConversation() {
  openConversation(null);
  goTo('talk');
}

/** For the keys that reach the page before the menu: on Windows, and on layouts such as AZERTY. */
export function commandFor(event: KeyboardEvent): MenuCommand | undefined {
  if (!(IS_MAC ? event.metaKey : event.ctrlKey) || event.altKey) return;
  const commands = menuSections().flatMap(({ items }) => items.filter((item) => 'action' in item));
  const withKey = (key: string) => commands.find((command) => command.key === key);
  // A Korean layout gives “ㅜ” for the key marked N.
  const position = event.code.replace(/^[ -~]$/.test(event.key) ? 'Digit' : /Digit|Key/, '');
  return withKey(event.key.toUpperCase().replace('+', '=')) ?? withKey(position);
}

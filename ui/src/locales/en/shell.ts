export const common = {
  appName: 'Reachy Panel',
  builtIn: 'Built in',
  cancel: 'Cancel',
  close: 'Close',
  detail: 'Technical detail',
  loading: 'Loading…',
  megabytes: '{{amount, number}} MB',
  milliseconds: '{{amount, number}} ms',
  notNow: 'Not now',
  notifications: 'Notifications',
  openSettings: 'Open Settings',
  pageTitle: '{{screen}} – Reachy Panel',
  reachUndo: 'Alt+T brings the keyboard here.',
  remarks_one: '{{count, number}} thing to know',
  remarks_other: '{{count, number}} things to know',
  retry: 'Try again',
  seconds: '{{amount, number(minimumFractionDigits: 1; maximumFractionDigits: 1)}} s',
  skip: 'Skip to the screen',
  tools_one: '{{count, number}} tool',
  tools_other: '{{count, number}} tools',
  undo: 'Undo',
  goTalk: 'Talk to Reachy',
  back: 'Back',
  openRobot: 'Open the Robot screen',
  openMemory: 'Open the memory',
  openSpaces: 'Open Spaces',
} as const;

export const link = {
  disconnected: {
    message: 'The connection to Reachy Panel is lost.',
    advice: 'Check that it is still running in the terminal. This page reconnects by itself.',
  },
  unauthorized: {
    message: 'This page needs a fresh link.',
    advice: 'Open the link that “reachy-panel serve” printed in the terminal. It changes at each start.',
  },
  nothingToUpload: {
    message: 'That holds no profile.',
    advice: 'Choose a .reachy file, or a folder with instructions.txt or profile.md in it.',
  },
  uploadTooLarge: {
    message: 'That is more than 25 MB, which is too much to import at once.',
    advice: 'Choose only the folder of the profile that you want.',
  },
  uploadUnreadable: {
    message: 'One of those files could not be read.',
    advice: 'Check that it is still there and that you may open it, then choose it again.',
  },
  unexpected: {
    message: 'Something unexpected went wrong.',
    advice: 'Try again. If it keeps happening, restart Reachy Panel.',
  },
} as const;

export const sidebar = {
  label: 'Sidebar',
  screens: 'Screens',
  overview: 'Robot, profile and model',
  conversation: 'Conversation',
  profile: 'Profile',
  model: 'Model',
  noModel: 'Not chosen yet',
  downloading: 'Downloading {{fraction, number(style: percent)}}',
  preparing: 'Getting ready…',
  notDownloaded: 'Not downloaded',
  firstModel: 'Server’s default',
  whileVoice: 'Model for voice',
  stop: 'Stop',
  stopKey: 'Esc',
  reading: 'Reading tools {{fraction, number(style: percent)}}',
} as const;

export const activity = {
  ready: 'Ready',
  thinking: 'Thinking',
  usingTool: 'Using a tool',
  waiting: 'Waiting for you',
  speaking: 'Speaking',
} as const;

export const builtIn = {
  name: 'Built-in model',
  card: 'No account or key',
  progress: 'Download of the built-in model',
  state: {
    absent: 'Not downloaded yet ({{size}})',
    fetching: 'Downloading: {{here}} of {{size}}',
    checking: 'Checking the files…',
    preparing: 'Getting to know the tools…',
    paused: 'Paused at {{here}} of {{size}}',
    stopped: 'Stopped at {{here}} of {{size}}',
    ready: 'Ready, and works offline',
    removing: 'The files are deleted in a moment, unless you undo.',
  },
  action: {
    download: 'Download',
    pause: 'Pause',
    resume: 'Resume',
    retry: 'Try again',
    repair: 'Check and repair',
    remove: 'Remove',
    open: 'Open folder',
  },
  checked: 'Checked: every file is in order.',
  size: 'Size',
  source: 'Based on',
  licence: '{{licence}} licence',
  folder: 'Folder',
  folderHint: 'For a computer with no network, copy this folder to the place that its Settings show here.',
  unused: 'The built-in model’s files',
  remove: {
    done: 'Removed the built-in model, freeing {{size}}',
  },

  good: {
    title: 'Good at',
    list: [
      'Picking tools and filling them in from short English requests',
      'Follow-ups, such as “and in Rome?”',
      'Staying private: it runs on this computer, even offline',
    ],
  },
  poor: {
    title: 'Not made for',
    list: [
      'Open conversation',
      'Following a character or a profile’s instructions',
      'Languages other than English',
      'Seeing pictures',
    ],
  },
  limit: {
    talk: 'The built-in model uses tools, but cannot chat.',
    profile: 'The built-in model does not follow these instructions, the greeting or the language.',
    stronger: 'Use a stronger model',
  },
  nearby: {
    title: 'Want a stronger model?',
    label: 'Stronger models',
    looking: 'Looking on this computer…',
    none: 'None is running on this computer. Start Ollama, LM Studio or llama.cpp, or choose a service above.',
    again: 'Look again',
    local: '{{name}}, on this computer',
    online: 'You are signed in. Online, and may need paid credit.',
    use: 'Use',
    useLabel: 'Use {{title}}',
  },
} as const;

export const scores = {
  title: 'How Reachy chose',
  request: '“{{request}}”',
  noTool: 'No tool',
  unticked: 'Not ticked',
  chance: '{{chance, number(style: percent)}}',
} as const;

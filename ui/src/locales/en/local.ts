export const local = {
  description:
    'Python files that run on this computer, from the folder external_tools or a profile’s own. None runs until you allow it.',
  none: 'No tools of your own yet',
  noneHint: 'If you know some Python, start from a working example. Files made for the conversation app work too.',
  state: {
    new: 'Not allowed yet',
    changed: 'Changed, needs your yes',
    ready: 'Allowed',
    unreadable: 'Cannot be read',
  },
  next: {
    new: 'None of it has run. Review it to let Reachy use it.',
    changed: 'It was edited after you allowed it. Its tools are off until you review it again.',
  },
  shared: 'Any profile can use it.',
  onlyIn: 'Only the profile “{{profile}}” can use it.',
  openFolder: 'Open folder',
  tick: {
    title_one: 'Its tool is not ticked in “{{profile}}”',
    title_other: 'Its tools are not all ticked in “{{profile}}”',
    action_one: 'Tick it',
    action_other: 'Tick them',
  },
  create: {
    action: 'New local tool',
    description: 'Writes a small working example in Python, for you to change in any text editor.',
    name: 'Name',
    nameHint: 'Letters from A to Z, digits and spaces, such as “roll dice”.',
    submit: 'Create',
    done: 'Created {{file}}',
  },
  review: {
    action: 'Review',
    title: 'Allow {{name}} to run?',
    description: 'This is the whole file. If it changes, you will be asked again.',
    warning: 'It can do anything you can do on this computer',
    advice: 'That includes reading, sending and deleting your files. Allow it only if you trust its author.',
    allow: 'Allow and run',
  },
} as const;

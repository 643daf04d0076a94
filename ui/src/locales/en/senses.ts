export const senses = {
  look: 'See what Reachy sees',
  picture: 'What Reachy sees',
  connecting: 'Connecting to Reachy’s camera…',
  waiting: 'Waiting for the first picture…',
  stillWorks: 'Motion and typing still work.',
  standingIn: 'This computer’s microphone and speaker are standing in for Reachy’s.',
  face: 'Sees a face',
  noFace: 'Sees no face',
} as const;

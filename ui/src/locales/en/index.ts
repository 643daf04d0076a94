import { agents } from './agents';
import { builtIn, scores } from './builtIn';
import { calls } from './calls';
import { local } from './local';
import { memory } from './memory';
import { moves } from './moves';
import { profiles } from './profiles';
import { robot } from './robot';
import { servers } from './servers';
import { settings } from './settings';
import { activity, common, link, sidebar } from './shell';
import { spaces } from './spaces';
import { talk } from './talk';

export const en = {
  activity,
  agents,
  builtIn,
  calls,
  common,
  link,
  local,
  memory,
  moves,
  profiles,
  robot,
  scores,
  servers,
  settings,
  sidebar,
  spaces,
  talk,
};

import { agents } from './agents';
import { builtIn, scores } from './builtIn';
import { calls } from './calls';
import { backup, checkUp, privacy } from './care';
import { checks } from './checks';
import { debug } from './debug';
import { fixing } from './fixing';
import { local } from './local';
import { memory } from './memory';
import { menu } from './menu';
import { moves } from './moves';
import { profiles } from './profiles';
import { robot } from './robot';
import { senses } from './senses';
import { servers } from './servers';
import { settings } from './settings';
import { activity, common, link, sidebar } from './shell';
import { spaces } from './spaces';
import { talk } from './talk';
import { exporting, importing, robotApp, sending } from './travel';
import { trying } from './trying';
import { speech, voice } from './voice';

export const ko = {
  activity,
  agents,
  backup,
  builtIn,
  calls,
  checks,
  checkUp,
  common,
  debug,
  exporting,
  fixing,
  importing,
  link,
  local,
  memory,
  menu,
  moves,
  privacy,
  profiles,
  robot,
  robotApp,
  scores,
  sending,
  senses,
  servers,
  settings,
  sidebar,
  spaces,
  speech,
  talk,
  trying,
  voice,
};

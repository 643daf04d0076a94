import { agents } from './agents';
import { calls } from './calls';
import { profiles } from './profiles';
import { servers } from './servers';
import { settings } from './settings';
import { activity, common, link, sidebar } from './shell';
import { spaces } from './spaces';
import { talk } from './talk';

export const en = { activity, agents, calls, common, link, profiles, servers, settings, sidebar, spaces, talk };

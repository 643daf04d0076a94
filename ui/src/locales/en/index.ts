import { calls } from './calls';
import { profiles } from './profiles';
import { settings } from './settings';
import { activity, common, link, sidebar } from './shell';
import { spaces } from './spaces';
import { talk } from './talk';

export const en = { activity, calls, common, link, profiles, settings, sidebar, spaces, talk };

import { featured } from './featured';
import { names } from './names';
import { phrases } from './phrases';
import { problems } from './problems';

export const backend = { featured, names, phrases, problems };

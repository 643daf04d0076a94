import { names } from './names';
import { phrases } from './phrases';
import { problems } from './problems';

export const backend = { names, phrases, problems };

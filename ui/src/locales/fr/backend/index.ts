import { typeset } from '../typeset';
import { names } from './names';
import { phrases } from './phrases';
import { problems } from './problems';

export const backend = typeset({ names, phrases, problems });

import { typeset } from '../typeset';
import { featured } from './featured';
import { names } from './names';
import { phrases } from './phrases';
import { problems } from './problems';

export const backend = typeset({ featured, names, phrases, problems });

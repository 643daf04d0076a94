import { createQueue } from '@/api/queue';

/** A key or address saves as its field is left, which is the very click that starts a test. The test waits for these. */
export const modelChanges = createQueue();

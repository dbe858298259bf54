import { totalmem } from 'node:os';

/** In bytes: the machine's, or less in a container. */
export const usableMemory = () => Math.min(totalmem(), process.constrainedMemory() || Infinity);

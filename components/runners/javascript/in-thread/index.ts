// JavaScript's engine in the command's worker threads. Only the command's build has this folder.
import type { StartEngine } from '../../engine.js';
import { Machine } from './machine.js';

export const startEngine: StartEngine = (wasm) => Machine.start(wasm);

/** A thread that pairs one round of a large field. */
import { parentPort, workerData } from 'node:worker_threads';
import { pairNextRound } from './rounds.js';
import type { History } from './tournament.js';

parentPort!.postMessage(pairNextRound(workerData as History));

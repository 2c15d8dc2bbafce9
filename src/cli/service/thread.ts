// The entry of the service's thread. Options hold functions, so it is given the flags that they are made from.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { borrowReader } from '../../reader/connection.ts';
import { createAnswerer } from '../../service/operations.ts';
import { answerOn } from '../../service/thread.ts';
import { verifyOptions } from '../flags.ts';

borrowReader(workerData.reader);
answerOn(parentPort as MessagePort, createAnswerer(verifyOptions(workerData.flags)));

// A worker thread of the app, so that reading a large document does not hold up the window.
import { parentPort, workerData } from 'node:worker_threads'
import { faultLine } from '../files/faults'
import { readDocument } from '../import/read-document'

parentPort?.postMessage(await readDocument(workerData as string).catch(faultLine))

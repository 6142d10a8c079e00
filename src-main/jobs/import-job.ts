// A worker thread, so that reading a large document does not hold up the window.
import { expose } from 'comlink'
import { readDocument } from '../import/read-document'
import { parentEndpoint } from '../runtime/endpoint'

expose(readDocument, parentEndpoint())

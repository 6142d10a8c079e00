// A worker thread, so that exporting a large book does not hold up the window.
import { expose } from 'comlink'
import { parentEndpoint } from '../runtime/endpoint'
import { readAndExportSite } from '../site/export-site'

expose(readAndExportSite, parentEndpoint())

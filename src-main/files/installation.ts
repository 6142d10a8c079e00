import path from 'node:path'

// This module is two folders deep both as source and in every bundle.
const codeFolder = path.resolve(import.meta.dirname, '../..')

/** A packaged app's code is in an archive, and its books lie beside that. */
export const installFolder = codeFolder.endsWith('.asar') ? path.dirname(codeFolder) : codeFolder

/** Holds the built `main`, `preload`, `renderer` and `cli`. Meaningful only in a bundle. */
export const buildFolder = path.resolve(import.meta.dirname, '..')

export const bundledBooksFolder = path.join(installFolder, 'rules-data')

export const templatesFolder = path.join(installFolder, 'templates')

export const manualFolder = path.join(installFolder, 'docs', 'manual')

export const iconFile = path.join(installFolder, 'assets', 'icon.png')

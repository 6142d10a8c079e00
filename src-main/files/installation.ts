import path from 'node:path'

// This module is two folders deep both as source and in every bundle.
export const installFolder = path.resolve(import.meta.dirname, '../..')

/** Holds the built `main`, `preload`, `renderer` and `cli`. Meaningful only in a bundle. */
export const buildFolder = path.resolve(import.meta.dirname, '..')

export const bundledBooksFolder = path.join(installFolder, 'rules-data')

export const templatesFolder = path.join(installFolder, 'templates')

export const manualFolder = path.join(installFolder, 'docs')

import { Facet } from '@codemirror/state'

/** The path in the book of the file that a state holds. */
export const filePath = Facet.define<string, string>({ combine: ([path = '']) => path })

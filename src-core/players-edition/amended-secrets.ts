import type { Change } from '../book/layers'
import type { Book } from '../book/model'
import { diagnostic, type Diagnostic } from '../common/diagnostic'

/** House rules that change a secret of their base, which players would get as something new. */
export function amendedSecrets(open: Book, whole: () => Book): Diagnostic[] {
  const additionsIn = ({ layers }: Book): Change[] =>
    layers?.changes.filter(({ kind }) => kind === 'added') ?? []
  const added = additionsIn(open)
  if (added.length === 0) return []
  const keyOf = ({ subject, file, line }: Change): string => `${subject} ${file}:${line}`
  const reallyNew = new Set(additionsIn(whole()).map(keyOf))
  return added
    .filter((change) => !reallyNew.has(keyOf(change)))
    .map(({ name, file, line, column }) => {
      const message = `This changes "${name}", which its base keeps from players, but it is open here. Mark it with [!gm] too, or give it a name of its own.`
      return diagnostic('warning', 'secret-needed', message, { file, line, column })
    })
}

import { type Document, LineCounter, isScalar, parseDocument, visit } from 'yaml'

export interface ReadYaml {
  document: Document
  lineAt(offset: number): number
  /** The first mistake. Only a document without one may be turned into values. */
  fault?: { line: number; cause: string }
}

/** Reads a file that people may have edited by hand. Aliases, which can multiply, are refused. */
export function readYaml(saved: string, schema: 'core' | 'failsafe'): ReadYaml {
  const source = saved.replace(/\r\n?/g, '\n')
  const lineCounter = new LineCounter()
  // The library's own search for a repeated key compares each key with every other.
  const options = { schema, lineCounter, prettyErrors: false, uniqueKeys: false }
  const document = parseDocument(source, { ...options, logLevel: 'error' })
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line

  const [error] = document.errors
  if (!error) return { document, lineAt, fault: unwantedNode(document, lineAt) }
  const line = lineAt(error.pos[0])
  const cause = typingSlip(source.split('\n')[line - 1] ?? '') ?? error.message
  return { document, lineAt, fault: { line, cause } }
}

function typingSlip(line: string): string | undefined {
  if (line.startsWith('```')) return 'it is inside a Markdown fence, whose ``` lines must go'
  if (/[:\s]\u00a0|^\u00a0/.test(line)) return 'there is a no-break space where a plain one belongs'
  return undefined
}

function unwantedNode(document: Document, lineAt: ReadYaml['lineAt']): ReadYaml['fault'] {
  let fault: ReadYaml['fault']
  const stop = (cause: string, offset = 0): symbol => {
    fault = { line: lineAt(offset), cause }
    return visit.BREAK
  }
  visit(document, {
    Alias: (_, { range }) => stop('text that starts with * needs quotes round it', range?.[0]),
    Map(_, { items }) {
      const seen = new Set<string>()
      for (const key of items.map((item) => item.key).filter(isScalar)) {
        const name = String(key.value)
        if (seen.has(name)) return stop(`"${name}" is there twice`, key.range?.[0])
        seen.add(name)
      }
      return undefined
    },
  })
  return fault
}

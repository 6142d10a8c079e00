import type { Attachment } from '@core/publish/sheet/model'

const TRAILER =
  /trailer\s*<<\/Size (\d+)\s*\/Root (\d+) 0 R([^]*)>>\s*startxref\s*(\d+)\s*%%EOF\s*$/

/**
 * Adds attachments to a PDF of Chromium's as an incremental update (ISO 32000, 7.5.6). Its pages,
 * tags and outline stay byte for byte, and nothing is parsed: a PDF library takes longer to load,
 * read and rewrite a sheet than Chromium takes to print it. The names must be in sorted order.
 */
export function attachFiles(pdf: Uint8Array, files: Attachment[]): Uint8Array {
  if (files.length === 0) return pdf
  const text = Buffer.from(pdf).toString('latin1')
  const [, size, root, rest, previous] = TRAILER.exec(text.slice(text.lastIndexOf('trailer'))) ?? []
  const [, catalog] =
    new RegExp(`\n${root} 0 obj\n<<(/Type /Catalog[^]*?)>>\nendobj`).exec(text) ?? []
  if (!catalog || catalog.includes('/Names')) throw new Error('The PDF has an unknown structure')

  const first = Number(size)
  const specOf = (index: number): string => `${first + 2 * index + 1} 0 R`
  const objects = files.flatMap(({ name, text: content }, index) => {
    const bytes = Buffer.from(content).toString('latin1')
    const stream = `${first + 2 * index} 0 R`
    const plainName = name.replace(/[^\w .]/g, '_')
    return [
      `<</Type /EmbeddedFile /Subtype /application#2Fyaml /Params <</Size ${bytes.length}>> /Length ${bytes.length}>>\nstream\n${bytes}\nendstream`,
      `<</Type /Filespec /F (${plainName}) /UF ${pdfString(name)} /EF <</F ${stream} /UF ${stream}>> /AFRelationship /Source>>`,
    ]
  })
  const names = files.map(({ name }, index) => `${pdfString(name)} ${specOf(index)}`).join(' ')
  const sources = files.map((_, index) => specOf(index)).join(' ')

  let update = '\n'
  const append = (number: number, body: string): string => {
    const offset = String(pdf.length + update.length).padStart(10, '0')
    update += `${number} 0 obj\n${body}\nendobj\n`
    return `${offset} 00000 n \n`
  }
  const rootEntry = append(
    Number(root),
    `<<${catalog}\n/Names <</EmbeddedFiles <</Names [${names}]>>>>\n/AF [${sources}]>>`,
  )
  const entries = objects.map((body, index) => append(first + index, body))
  const table = `xref\n0 1\n0000000000 65535 f \n${root} 1\n${rootEntry}${first} ${entries.length}\n${entries.join('')}`
  const trailer = `trailer\n<</Size ${first + entries.length}\n/Root ${root} 0 R${rest}\n/Prev ${previous}>>`
  const end = `${table}${trailer}\nstartxref\n${pdf.length + update.length}\n%%EOF\n`
  return Buffer.concat([pdf, Buffer.from(update + end, 'latin1')])
}

function pdfString(text: string): string {
  return `<feff${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`
}

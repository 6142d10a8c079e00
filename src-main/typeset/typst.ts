import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler'
import { array, literal } from '@core/typeset/literal'

/** Libertinus Serif and DejaVu Sans Mono are built into Typst, which also finds the system's. */
const FONTS = [
  'alegreya/700Bold/Alegreya_700Bold',
  'alegreya/700Bold_Italic/Alegreya_700Bold_Italic',
  'source-sans-3/400Regular/SourceSans3_400Regular',
  'source-sans-3/400Regular_Italic/SourceSans3_400Regular_Italic',
  'source-sans-3/600SemiBold/SourceSans3_600SemiBold',
  'source-sans-3/600SemiBold_Italic/SourceSans3_600SemiBold_Italic',
]

/** A file has nothing under it, so Typst finds only what is handed to it. */
const ROOT = import.meta.filename

/** Typst keeps what it worked out for this many runs. */
const CACHE_AGE = 2

export class TypstError extends Error {}

/** One Typst compiler, whose files are all in memory. It is quick to set the same book again. */
export class Typst {
  private readonly compiler: NodeCompiler
  private files = new Map<string, string | Buffer>()

  constructor() {
    const { resolve } = createRequire(import.meta.url)
    const fontBlobs = FONTS.map((font) => readFileSync(resolve(`@expo-google-fonts/${font}.ttf`)))
    this.compiler = NodeCompiler.create({ workspace: ROOT, fontArgs: [{ fontBlobs }] })
  }

  /** Replaces all that Typst can read. */
  setFiles(files: Map<string, string | Buffer>): void {
    for (const name of this.files.keys()) {
      if (!files.has(name)) this.compiler.unmapShadow(path.join(ROOT, name))
    }
    for (const [name, content] of files) {
      if (content === this.files.get(name)) continue
      this.compiler.mapShadow(path.join(ROOT, name), Buffer.from(content))
    }
    this.files = files
  }

  layOut(file: string): NodeTypstDocument {
    const outcome = this.compiler.compile({ mainFilePath: path.join(ROOT, file), resetRead: true })
    const { result } = outcome
    if (result) return result
    const faults = (outcome.takeError()?.shortDiagnostics ?? []) as { message: string }[]
    throw new TypstError(faults[0]?.message)
  }

  pdf(document: NodeTypstDocument): Uint8Array {
    try {
      return this.compiler.pdf(document)
    } catch (error) {
      throw new TypstError((error as Error).message)
    }
  }

  canPrint(picture: string): boolean {
    try {
      this.pdf(this.probe(`#image(${literal(picture)})`))
      return true
    } catch (error) {
      if (error instanceof TypstError) return false
      throw error
    }
  }

  /** Those that no font has. Typst does not say, but each measures just as its empty box does. */
  missingAmong(characters: string[]): string[] {
    const document = this
      .probe(`#set text(top-edge: "bounds", bottom-edge: "bounds", overhang: false, cjk-latin-spacing: none)
      #context {
        let empty-box = measure("\\u{10fffe}")
        metadata(${array(characters.map(literal))}.filter(each => measure(each) == empty-box))
      }`)
    return (
      this.compiler.query(document, { selector: 'metadata', field: 'value' }) as string[][]
    ).flat()
  }

  forgetOldWork(): void {
    this.compiler.evictCache(CACHE_AGE)
  }

  private probe(source: string): NodeTypstDocument {
    this.compiler.mapShadow(path.join(ROOT, 'probe.typ'), Buffer.from(source))
    return this.layOut('probe.typ')
  }
}

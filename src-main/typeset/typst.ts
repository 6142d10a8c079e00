import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import type {
  NodeCompiler,
  NodeError,
  NodeTypstDocument,
} from '@myriaddreamin/typst-ts-node-compiler'
import { typstArray, typstString } from '@core/publish/book/typst-values'
import { requireNative } from '../runtime/native-module'

/** Libertinus Serif and DejaVu Sans Mono are built into Typst, which also finds the system's. */
const FONTS = [
  'alegreya/700Bold/Alegreya_700Bold',
  'alegreya/700Bold_Italic/Alegreya_700Bold_Italic',
  'source-sans-3/400Regular/SourceSans3_400Regular',
  'source-sans-3/400Regular_Italic/SourceSans3_400Regular_Italic',
  'source-sans-3/600SemiBold/SourceSans3_600SemiBold',
  'source-sans-3/600SemiBold_Italic/SourceSans3_600SemiBold_Italic',
]

/** Typst's root is a file and not a folder, so it can read nothing from the disk. */
const ROOT = import.meta.filename

/** A result is dropped when this many evictions have passed since it was last of use. */
const CACHE_AGE = 2

export interface Layout {
  document: NodeTypstDocument
  /** False if Typst gave up while page numbers were still moving. */
  isSettled: boolean
}

export class TypstError extends Error {}

/** One Typst compiler, whose files are all in memory. It is quick to set the same book again. */
export class Typst {
  private readonly compiler: NodeCompiler
  private readonly files = new Map<string, string | Buffer>()

  constructor() {
    const { resolve } = createRequire(import.meta.url)
    const fontBlobs = FONTS.map((font) => readFileSync(resolve(`@expo-google-fonts/${font}.ttf`)))
    const binding = requireNative<{ NodeCompiler: typeof NodeCompiler }>(
      '@myriaddreamin/typst-ts-node-compiler',
      'The typesetter',
    )
    this.compiler = binding.NodeCompiler.create({ workspace: ROOT, fontArgs: [{ fontBlobs }] })
  }

  /** Replaces all that Typst can read. */
  setFiles(files: Map<string, string | Buffer>): void {
    for (const name of this.files.keys()) {
      if (files.has(name)) continue
      this.compiler.unmapShadow(path.join(ROOT, name))
      this.files.delete(name)
    }
    this.addFiles(files)
  }

  addFiles(files: Map<string, string | Buffer>): void {
    for (const [name, content] of files) {
      if (content === this.files.get(name)) continue
      this.compiler.mapShadow(path.join(ROOT, name), Buffer.from(content))
      this.files.set(name, content)
    }
  }

  measure(source: string): number[] {
    return this.answerOf<number[]>(source)
  }

  layOut(file: string): Layout {
    const outcome = this.compiler.compile({ mainFilePath: path.join(ROOT, file), resetRead: true })
    const document = outcome.result
    if (!document) throw new TypstError(messagesOf(outcome.takeError())[0])
    const warnings = messagesOf(outcome.takeWarnings())
    return { document, isSettled: !warnings.some((warning) => warning.includes('converge')) }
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
      this.pdf(this.probe(`#image(${typstString(picture)})`))
      return true
    } catch (error) {
      if (error instanceof TypstError) return false
      throw error
    }
  }

  /** The characters that no font has. Typst does not report them, but each measures as an empty box. */
  missingAmong(characters: string[]): string[] {
    return this.answerOf<string[]>(`
      #set text(top-edge: "bounds", bottom-edge: "bounds", overhang: false, cjk-latin-spacing: none)
      #context {
        let empty-box = measure("\\u{10fffe}")
        [#metadata(${typstArray(characters.map(typstString))}.filter(each => measure(each) == empty-box))<answer>]
      }`)
  }

  forgetOldWork(): void {
    this.compiler.evictCache(CACHE_AGE)
  }

  /** Lays out a source, and gives the value of its metadata labelled `<answer>`. */
  private answerOf<Value>(source: string): Value {
    const asked = { selector: '<answer>', field: 'value' }
    return (this.compiler.query(this.probe(source), asked) as [Value])[0]
  }

  private probe(source: string): NodeTypstDocument {
    this.compiler.mapShadow(path.join(ROOT, 'probe.typ'), Buffer.from(source))
    return this.layOut('probe.typ').document
  }
}

function messagesOf(error: NodeError | null): string[] {
  return ((error?.shortDiagnostics ?? []) as { message: string }[]).map(({ message }) => message)
}

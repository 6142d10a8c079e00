import { readFileSync } from 'node:fs'

export const TUTORIAL_STEPS = [
  ...readFileSync('docs/manual/writers/tutorial.md', 'utf8').matchAll(
    /^````markdown\n(.*?)^````$/gms,
  ),
].map(([, text]) => text)

export interface Keyboard {
  /** A line end in the text is Enter. */
  type(text: string): unknown
  backspace(): unknown
  /** The line as far as the cursor. */
  beforeCursor(): string | Promise<string>
}

/** Types every character of the text, and never looks at the screen. */
export async function overtype(keyboard: Keyboard, text: string) {
  await keyboard.type(text)
}

/** Takes each mark that is offered and right. Where none is, she types her own or deletes it. */
export async function acceptMarks(keyboard: Keyboard, text: string, accepts = () => true) {
  for (const [index, line] of text.split('\n').entries()) {
    if (index > 0) await keyboard.type('\n')
    let offered = await keyboard.beforeCursor()
    if (/^[\p{L}*]/u.test(line) && !offered.includes('|')) {
      for (; offered !== ''; offered = await keyboard.beforeCursor()) await keyboard.backspace()
    }
    const rest = line.slice(offered.length)
    const isRight = line.startsWith(offered) && !/^(?:[\s>|]|[-*+] |\d+[.)] |$)/.test(rest)
    await keyboard.type(isRight && accepts() ? rest : line)
  }
}

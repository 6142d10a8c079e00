import { existsSync, realpathSync } from 'node:fs'
import { MARKDOWN_FILE } from '@core/book/paths'
import { UserError } from '@core/common/user-error'
import { isCharacterFile } from '../files/folder-listing'
import { checkWritable } from '../files/write-safely'
import { refuseToReplaceTyping } from '../sheet/protect-typing'

export function paperNamed<Paper extends string>(typed: string, papers: readonly Paper[]): Paper {
  const paper = papers.find((each) => each === typed.trim().toLowerCase())
  if (paper) return paper
  const sizes = `${papers.slice(0, -1).join(', ')} or ${papers.at(-1)}`
  throw new UserError(`There is no paper size "${typed}". Choose ${sizes}.`)
}

export async function checkPdfOutput(output: string, ...inputs: string[]): Promise<void> {
  await checkWritable(output)
  if (!existsSync(output)) return
  const target = realpathSync.native(output)
  const isInput = inputs.some((input) => existsSync(input) && realpathSync.native(input) === target)
  if (isInput || isCharacterFile(target) || MARKDOWN_FILE.test(target)) {
    throw new UserError(
      `${output} is a character or part of a book. Give -o a name ending in .pdf.`,
    )
  }
  await refuseToReplaceTyping(output)
}

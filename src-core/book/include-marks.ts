/** Lines that stand for another file: mdBook's, MkDocs' snippets and plugins, and Jekyll's. */
export const INCLUDE =
  /\{\{ *#(?:include|rustdoc_include|playground) +([^{}\n]+?) *\}\}|\{%-? *include(?:-markdown|_relative)? +["']?([^"'\n]+?\.md)\b[^{}\n]*%\}|\{! *([^{}\n]+?\.md) *!\}|-{1,9}8<-+ +["']([^"'\n]+)["']/

/** The file that a match of `INCLUDE` names, and the part of it that follows a colon. */
export function includedBy(found: RegExpExecArray): { path: string; part: string } {
  const [, path = '', part = ''] = /^([^:]*):?(.*)$/.exec(found.slice(1).find(Boolean) ?? '') ?? []
  return { path, part }
}

// What both the parser and the search for secrets must know of Homebrewery's and GM Binder's files.

const BREW_SIGN =
  /^(?:\\(?:page|column)(?:break)?(?:Num)?\b|\{\{(?:[a-zA-Z][^\s{}]*\s*$|pageNumber|\w+Cover\}\}))/m

/** `[name]: value`, whose value runs on to a blank line or to the next definition. */
export const VARIABLE_DEFINITION =
  /^[$!]?\[(?![!^])(?<name>[^[\]\n]{1,200})\]:(?<value>.*(?:\n(?![$!]?\[[^[\]\n]+\]:|\\page|\}\}).*\S.*)*)/

/** Whether a file is a brew, in which more marks have a meaning. */
export function isBrew(text: string): boolean {
  return BREW_SIGN.test(text)
}

export function usesVariables(text: string): boolean {
  return text.includes('$[') ? /^\$?\[.+\]:|\$\[\w+\]\(/m.test(text) || isBrew(text) : false
}

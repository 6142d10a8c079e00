// The modules that the Lezer plugin makes from rules.grammar.

declare module '*.grammar' {
  export const parser: import('@lezer/lr').LRParser
}

declare module '*.grammar.terms' {
  export const Name: number
  export const IsNot: number
  export const IsIn: number
  export const IsNotIn: number
  export const Manner: number
}

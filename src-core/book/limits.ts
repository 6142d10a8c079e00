/** What a book may hold. docs/books.md lists the same figures. */
export const LIMITS = {
  fileMegabytes: 20,
  bookMegabytes: 100,
  files: 20_000,
  nesting: 100,
  columns: 200,
}

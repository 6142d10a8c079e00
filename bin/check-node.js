// npm only warns of a Node that `engines` rules out. Old syntax, so that any Node can say this.
exports.checkNode = function () {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  // The others cannot `require` an ES module, as the build tools and Electron's download do.
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return
  console.error(
    `Rulewright cannot run on Node ${process.versions.node}. It needs 20.19 or a later 20, or 22.12 or later. Install a newer Node.`,
  )
  process.exit(2)
}

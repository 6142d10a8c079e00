appId: app.rulewright.desktop
icon: assets/icon.png
directories:
  output: release
  buildResources: assets
publish: null
# Typst's binding comes ready built, and works in any version of Electron.
npmRebuild: false

files:
  - out
  - '!out/cli'
# Beside the archive, where other programs can open them.
extraResources: [assets/icon.png, docs/manual, rules-data, templates]

# Other programs cannot run their own code as this app, with the access that the user has given it.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - ext: character
    name: Rulewright character
    description: Rulewright character
    mimeType: application/x-rulewright-character
  - ext: rulewright
    name: Rulewright shared book
    description: Rulewright shared book
    mimeType: application/x-rulewright-book

linux:
  target: AppImage
  category: Game
  # An AppImage's default is --no-sandbox. Its launcher always ends in %U.
  executableArgs: []
  # With `desktopName` in package.json, this lets the desktop match the window to its launcher.
  syncDesktopName: true
  mimeTypes: [text/markdown]
win:
  target: nsis
nsis:
  # Windows registers file types only for an app that is installed for all users.
  perMachine: true
mac:
  target: dmg
  # An ad-hoc signature. With none, macOS calls a downloaded app damaged.
  identity: '-'
  # Only notarising needs it, and with an ad-hoc signature it refuses Electron's own libraries.
  hardenedRuntime: false
  category: public.app-category.role-playing-games
  fileAssociations:
    - ext: [md, markdown]
      name: Markdown
      rank: Alternate

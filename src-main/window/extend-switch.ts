import { app } from 'electron'

/** Adds to one of Chromium's lists, and keeps whatever the command line gave for it. */
export function extendSwitch(name: string, value: string, separator: string): void {
  const values = [value, app.commandLine.getSwitchValue(name)]
  app.commandLine.appendSwitch(name, values.filter(Boolean).join(separator))
}

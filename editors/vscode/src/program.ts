// Which readlint to start, and what to say when it cannot be started.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";

export const PATH_SETTING = "readlint.path";
const PATIENCE_MS = 60_000;
const HOW_TO_INSTALL =
  'Run "pipx install ." or "uv tool install --python 3.13 ." ' +
  "in a clone of the readlint repository. " +
  `If it is installed already, give its full path in the setting ${PATH_SETTING}.`;

export function configuredProgram(): string {
  const path = vscode.workspace.getConfiguration().get(PATH_SETTING, "").trim();
  return path.replace(/^~(?=[/\\])/, homedir) || "readlint";
}

/** Why `program server` cannot run, if it cannot. The client would only report a crash. */
export async function obstacle(program: string, cwd: string): Promise<string | undefined> {
  try {
    await promisify(execFile)(program, ["server", "--help"], { cwd, timeout: PATIENCE_MS });
    return undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "EACCES") {
      return `Cannot find the program "${program}". ${HOW_TO_INSTALL}`;
    }
    return `"${program}" cannot start its server, and may need an upgrade. ${message}`;
  }
}

// Runs `readlint server` for Java files. All of the judgement is the server's.

import * as vscode from "vscode";
import { ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";
import { configuredProgram, obstacle, PATH_SETTING } from "./program";

const RESTART_COMMAND = "readlint.restart";
const TRY_AGAIN = "Try Again";
const SET_PATH = "Set Path";

let client: LanguageClient | undefined;
let lastRestart = Promise.resolve();

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("readlint", { log: true });

  // One at a time, or two quick restarts would leave two servers.
  function restart(): Promise<void> {
    lastRestart = lastRestart
      .then(stop)
      .then(() => start(context.extensionPath, log))
      .catch((error) => log.error(error));
    return lastRestart;
  }

  context.subscriptions.push(
    log,
    vscode.commands.registerCommand(RESTART_COMMAND, restart),
    vscode.commands.registerCommand("readlint.suppress", suppress),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(PATH_SETTING)) {
        void restart();
      }
    }),
  );
  void restart();
}

export function deactivate(): Promise<void> {
  return stop();
}

/** `cwd` must not be the workspace: Windows, and a PATH with ".", look for programs there. */
async function start(cwd: string, log: vscode.LogOutputChannel): Promise<void> {
  const program = configuredProgram();
  const problem = await obstacle(program, cwd);
  if (problem) {
    log.error(problem);
    void offerHelp(problem);
    return;
  }
  client = new LanguageClient(
    "readlint",
    { command: program, args: ["server"], options: { cwd } },
    {
      documentSelector: [{ scheme: "file", language: "java" }],
      initializationOptions: { promptsForReason: true },
      outputChannel: log,
    },
  );
  await client.start();
}

async function stop(): Promise<void> {
  const stopping = client;
  client = undefined;
  // This fails if the server has crashed or hangs, which is when a restart is most needed.
  await stopping?.dispose().catch((error) => stopping.outputChannel.warn(String(error)));
}

async function offerHelp(problem: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(problem, TRY_AGAIN, SET_PATH);
  if (choice === TRY_AGAIN) {
    await vscode.commands.executeCommand(RESTART_COMMAND);
  } else if (choice === SET_PATH) {
    await vscode.commands.executeCommand("workbench.action.openSettings", PATH_SETTING);
  }
}

async function suppress(uri: string, line: number): Promise<void> {
  const reason = await vscode.window.showInputBox({
    title: "Suppress readlint for this method",
    prompt: "Why should it stay as it is? The reason is written into the code.",
    validateInput: (text) => (text.trim() ? undefined : "A suppression needs a reason."),
  });
  if (reason !== undefined) {
    await client?.sendRequest(ExecuteCommandRequest.type, {
      command: "readlint.applySuppression",
      arguments: [uri, line, reason.trim()],
    });
  }
}

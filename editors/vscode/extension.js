"use strict";
const vscode = require("vscode");
const { LanguageClient, ExecuteCommandRequest } = require("vscode-languageclient/node");
const { Views } = require("./views");

const LANGUAGES = [
  "javascript",
  "javascriptreact",
  "typescript",
  "typescriptreact",
  "python",
  "html",
  "css",
  "sql",
  "shellscript",
];

/**
 * @typedef {import("vscode-languageclient").TextDocumentEdit} TextDocumentEdit
 * @typedef {{ text: string, reason?: string, evidence: string[],
 *   edit?: { documentChanges: TextDocumentEdit[] } | null }} Reply
 */

/** @type {LanguageClient | undefined} */
let client;

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const views = new Views();
  const restart = async () => {
    await deactivate();
    await start(views);
  };
  context.subscriptions.push(
    views,
    vscode.commands.registerCommand("ownedTier.ask", () => ask(views)),
    vscode.commands.registerCommand("ownedTier.restart", restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("ownedTier.path")) await restart();
    }),
  );
  await start(views);
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
  client = undefined;
}

/** @param {Views} views */
async function start(views) {
  const command = vscode.workspace.getConfiguration("ownedTier").get("path", "owned-tier");
  client = new LanguageClient(
    "ownedTier",
    "Owned Tier",
    { command, args: ["lsp"] },
    {
      documentSelector: LANGUAGES.flatMap((language) => [
        { scheme: "file", language },
        { scheme: "untitled", language },
      ]),
      middleware: { executeCommand: (name, [argument]) => run(views, name, argument) },
    },
  );
  try {
    await client.start();
  } catch {
    const advice = `Could not run "${command} lsp". Install Owned Tier, or set ownedTier.path.`;
    void vscode.window.showErrorMessage(advice, "Open Settings").then(async (choice) => {
      if (choice)
        await vscode.commands.executeCommand("workbench.action.openSettings", "ownedTier");
    });
  }
}

/** @param {Views} views */
async function ask(views) {
  const editor = vscode.window.activeTextEditor;
  if (!client?.isRunning() || !editor || !LANGUAGES.includes(editor.document.languageId)) {
    const cause = client?.isRunning()
      ? "Open a JavaScript, TypeScript, Python, HTML, CSS, SQL or shell file first."
      : "The Owned Tier server is not running. Check the setting ownedTier.path.";
    void vscode.window.showWarningMessage(cause);
    return;
  }
  const { document, selection } = editor;
  const argument = {
    uri: client.code2ProtocolConverter.asUri(document.uri),
    version: document.version,
    range: client.code2ProtocolConverter.asRange(selection),
  };
  const text = await vscode.window.showInputBox({
    title: selection.isEmpty ? "Ask Owned Tier" : "Ask Owned Tier about the selection",
    placeHolder: "return 0 if the list is empty",
  });
  if (text?.trim()) await run(views, "owned-tier.ask", { ...argument, text });
}

/**
 * Runs a command of the server's. Its edit is applied here, once it has been seen and accepted.
 * @param {Views} views
 * @param {string} command
 * @param {object} argument
 */
async function run(views, command, argument) {
  const server = client;
  if (!server) return;
  const params = { command, arguments: [{ ...argument, apply: false }] };
  /** @type {Reply | undefined} */
  const reply = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: "Owned Tier", cancellable: true },
    (_, token) =>
      server.sendRequest(ExecuteCommandRequest.type, params, token).catch((error) => {
        if (!token.isCancellationRequested) throw error;
      }),
  );
  if (!reply) return;
  const [change] = reply.edit?.documentChanges ?? [];
  if (change) {
    const converter = server.protocol2CodeConverter;
    const uri = converter.asUri(change.textDocument.uri);
    const document = await vscode.workspace.openTextDocument(uri);
    const edits = await converter.asTextEdits(change.edits);
    const notes = reply.text.trimEnd().split("\n\n").at(-1) ?? "";
    await views.offer(document, change.textDocument.version, edits, notes);
  } else if (reply.reason) {
    void vscode.window
      .showWarningMessage(`Declined. ${reply.reason}`, "Details")
      .then((choice) => choice && views.read(reply.text));
  } else {
    await views.read(reply.text);
  }
}

module.exports = { activate, deactivate };

"use strict";
const vscode = require("vscode");

const SCHEME = "owned-tier";

/** Read-only documents: an answer, or a file as an edit would leave it. */
class Views {
  /** @type {Map<string, string>} */
  #texts = new Map();
  #count = 0;
  #provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: (uri) => this.#texts.get(uri.query),
  });

  dispose() {
    this.#provider.dispose();
  }

  /** @param {string} markdown */
  async read(markdown) {
    // As source, since a rendered view would swallow a tag such as <label> in the prose.
    const uri = this.#add("/Answer.md", markdown);
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside });
  }

  /**
   * Shows the edits as a diff, and applies them if they are accepted.
   * @param {vscode.TextDocument} document
   * @param {number | null} version The version that the edits were made for.
   * @param {vscode.TextEdit[]} edits In the order of the text.
   * @param {string} notes How the ask was read, and what was checked.
   */
  async offer(document, version, edits, notes) {
    const uri = this.#add(document.uri.path, edited(document, edits));
    await vscode.commands.executeCommand("vscode.diff", document.uri, uri, "Owned Tier: preview");
    const detail = notes.replace(/^- /gm, "").replaceAll("\n", ". ");
    const choice = await vscode.window.showQuickPick([{ label: "Apply" }, { label: "Discard" }], {
      title: detail,
      placeHolder: "Apply this change?",
      ignoreFocusOut: true,
    });
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, edits);
    if (choice?.label === "Apply") {
      const isApplied = document.version === version && (await vscode.workspace.applyEdit(edit));
      if (!isApplied) {
        void vscode.window.showWarningMessage("The file has changed, so nothing was applied.");
      }
    }
    await closeDiff(uri);
    this.#texts.delete(uri.query);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #add(path, text) {
    const query = String(++this.#count);
    this.#texts.set(query, text);
    return vscode.Uri.from({ scheme: SCHEME, path, query });
  }
}

/**
 * @param {vscode.TextDocument} document
 * @param {vscode.TextEdit[]} edits
 */
function edited(document, edits) {
  return edits.reduceRight(
    (text, { range, newText }) =>
      text.slice(0, document.offsetAt(range.start)) +
      newText +
      text.slice(document.offsetAt(range.end)),
    document.getText(),
  );
}

/** @param {vscode.Uri} uri */
async function closeDiff(uri) {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(
      ({ input }) =>
        input instanceof vscode.TabInputTextDiff && input.modified.toString() === uri.toString(),
    );
  await vscode.window.tabGroups.close(tabs);
}

module.exports = { Views };

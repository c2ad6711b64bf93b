"""The protocol's side of the language server. Slow work is kept off the event loop."""

import asyncio
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from owned_tier.answer import Decline, declined
from owned_tier.errors import InputError
from owned_tier.interfaces.lsp.actions import KINDS, actions_for
from owned_tier.interfaces.lsp.commands import COMMANDS, Outcome, Request
from owned_tier.interfaces.lsp.document import Document
from owned_tier.interfaces.lsp.hovering import hover_at
from owned_tier.interfaces.lsp.tiers import Tiers
from owned_tier.interfaces.lsp.watch import Watch

_MOVED_ON = "the file changed meanwhile, so nothing was applied"


@dataclass(frozen=True)
class _Argument:
    uri: str
    text: str = ""
    range: dict[str, dict[str, int]] | None = None
    version: int | None = None
    apply: bool = True
    """False leaves showing the reply, and applying its edit, to the editor."""


class Server(LanguageServer):
    def __init__(self, tiers: Tiers) -> None:
        # pygls applies partial changes with `splitlines`, which miscounts after a form feed.
        whole = types.TextDocumentSyncKind.Full
        super().__init__("owned-tier", "", text_document_sync_kind=whole)
        self._tiers = tiers
        self._watches: dict[str, Watch] = {}
        self._answers = tempfile.TemporaryDirectory(prefix="owned-tier-")
        self._on(types.TEXT_DOCUMENT_DID_OPEN, self._opened)
        self._on(types.TEXT_DOCUMENT_DID_CHANGE, self._changed)
        self._on(types.TEXT_DOCUMENT_DID_SAVE, self._saved)
        self._on(types.TEXT_DOCUMENT_DID_CLOSE, self._closed)
        self._on(types.TEXT_DOCUMENT_HOVER, self._hover)
        self._on(types.TEXT_DOCUMENT_CODE_ACTION, self._actions, types.CodeActionOptions(KINDS))
        self.protocol.fm.commands.update(COMMANDS)
        # pygls's own dispatcher replies to a cancellation but lets the command go on.
        self.protocol.fm.add_builtin_feature(types.WORKSPACE_EXECUTE_COMMAND, self._execute)

    def serve(self, requests: BinaryIO, responses: BinaryIO) -> None:
        with self._answers:
            self.start_io(requests, responses)

    def _on(self, method: str, handler: Callable[[Any], Any], options: object = None) -> None:
        # `feature` sets attributes on its handler, which a bound method does not allow.
        self.protocol.fm.features[method] = handler
        if options:
            self.protocol.fm.feature_options[method] = options

    def _opened(self, params: types.DidOpenTextDocumentParams) -> None:
        item, encoding = params.text_document, self.workspace.position_encoding or "utf-16"
        document = Document(item.uri, item.version, item.text, item.language_id, encoding)
        if item.uri in self._watches:
            self._watches[item.uri].close()
        watch = Watch(document, self._tiers.context, self.text_document_publish_diagnostics)
        self._watches[item.uri] = watch

    def _changed(self, params: types.DidChangeTextDocumentParams) -> None:
        name = params.text_document
        if watch := self._watches.get(name.uri):
            stored = self.workspace.get_text_document(name.uri).source
            watch.change(replace(watch.document, version=name.version, stored=stored))

    def _saved(self, params: types.DidSaveTextDocumentParams) -> None:
        if watch := self._watches.get(params.text_document.uri):
            watch.save()

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        if watch := self._watches.pop(params.text_document.uri, None):
            watch.close()

    async def _hover(self, params: types.HoverParams) -> types.Hover | None:
        if not (watch := self._watches.get(params.text_document.uri)):
            return None
        document, knowledge = watch.document, self._tiers.context.knowledge
        offset = document.offset(params.position)
        if not (shown := await asyncio.to_thread(hover_at, document, offset, knowledge)):
            return None
        start, end, text = shown
        content = types.MarkupContent(types.MarkupKind.Markdown, text)
        return types.Hover(content, document.range(start, end))

    async def _actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        if not (watch := self._watches.get(params.text_document.uri)):
            return []
        return await asyncio.to_thread(
            actions_for, watch.document, watch.findings, params, self._tiers.context
        )

    async def _execute(self, params: types.ExecuteCommandParams) -> dict[str, object]:
        argument, request = self._request(params)
        document, command = request.document, COMMANDS[params.command]
        try:
            if argument.version not in (None, document.version):
                raise InputError(_MOVED_ON)
            outcome = await self._tiers.run(lambda tier: command(tier, request))
            watch = self._watches.get(document.uri)
            if outcome.edit and (not watch or watch.document is not document):
                raise InputError(_MOVED_ON)
        except InputError as error:
            reason = f"{str(error)[0].upper()}{str(error)[1:]}."
            outcome = Outcome(declined(Decline("bad input", reason), "modify", document.lang))
        edit = document.edit([outcome.edit]) if outcome.edit else None
        if argument.apply:
            await self._deliver(outcome, edit)
        return {**outcome.reply.to_json(), "edit": edit}

    def _request(self, params: types.ExecuteCommandParams) -> tuple[_Argument, Request]:
        if params.command not in COMMANDS:
            raise JsonRpcInvalidParams(f"there is no command {params.command}")
        try:
            [argument] = msgspec.convert(params.arguments, tuple[_Argument])
            ends = [types.Position(**end) for end in (argument.range or {}).values()]
            extent = types.Range(*ends) if ends else None
        except (ValueError, TypeError) as error:
            raise JsonRpcInvalidParams(f"give one {{uri, text, range}}: {error}") from None
        if not (watch := self._watches.get(argument.uri)):
            raise JsonRpcInvalidParams(f"{argument.uri} is not open")
        document = watch.document
        start, end = document.span(extent) if extent else (len(document.code),) * 2
        return argument, Request(document, start, end, argument.text)

    async def _deliver(self, outcome: Outcome, edit: types.WorkspaceEdit | None) -> None:
        reply, window = outcome.reply, self.client_capabilities.window
        if reply.reason:
            self._say(f"Declined. {reply.reason}", types.MessageType.Warning)
        elif edit:
            done = await self.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))
            if done.applied:
                self._say(reply.text.rstrip().rpartition("\n\n")[2])
            else:
                refusal = f"The editor did not apply the edit. {done.failure_reason or ''}"
                self._say(refusal, types.MessageType.Warning)
        elif window and window.show_document and window.show_document.support:
            # Editors cut a message to a line or two, so an answer is opened as a file.
            file = Path(tempfile.mkdtemp(dir=self._answers.name)) / "answer.md"
            file.write_text(reply.text, encoding="utf-8")
            self.window_show_document(types.ShowDocumentParams(file.as_uri(), take_focus=True))
        else:
            self._say(reply.text)

    def _say(self, message: str, level: types.MessageType = types.MessageType.Info) -> None:
        self.window_show_message(types.ShowMessageParams(level, message))

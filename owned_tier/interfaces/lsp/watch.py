"""Keeps an open document's diagnostics up to date as it is typed."""

import asyncio
import logging
from collections.abc import Callable

from lsprotocol import types

from owned_tier.answer import Context
from owned_tier.fix.findings import Finding
from owned_tier.interfaces.lsp.document import Document, difference
from owned_tier.interfaces.lsp.faults import carried_over, diagnostic, faults_in

PAUSE_SECONDS = 1.5
"""How long typing must stop before the line that is being typed is judged."""


class Watch:
    def __init__(
        self,
        document: Document,
        context: Context,
        publish: Callable[[types.PublishDiagnosticsParams], None],
    ) -> None:
        self.document = document
        self.findings: list[Finding] = []
        """Their offsets always fit `document`, even before it has been looked at."""
        self._shown: list[Finding] = []
        self._context = context
        self._publish = publish
        self._typed_at: int | None = None
        self._stale = asyncio.Event()
        self._stale.set()
        self._task = asyncio.create_task(self._run())

    def change(self, document: Document) -> None:
        change = difference(self.document.code, document.code)
        self.document, self.findings = document, carried_over(self.findings, change)
        self._shown = carried_over(self._shown, change)
        self._typed_at = change.start + len(change.text)
        self._stale.set()

    def save(self) -> None:
        self._typed_at = None
        self._stale.set()

    def close(self) -> None:
        self._task.cancel()
        self._publish(types.PublishDiagnosticsParams(self.document.uri, []))

    async def _run(self) -> None:
        """One look at a time, so that a burst of keys costs two looks and not one for each."""
        while True:
            await self._stale.wait()
            self._stale.clear()
            document, typed_at = self.document, self._typed_at
            try:
                found = await asyncio.to_thread(
                    faults_in, document, self._context, typing=typed_at is not None
                )
            except Exception:  # The next version of the text may well be fine.
                logging.exception("A finder crashed on %s. This is a bug.", document.uri)
                found = None
            if self._stale.is_set():
                continue
            if found is not None:
                self.findings = found
            start, end = (-1, -1) if typed_at is None else document.line_at(typed_at)
            settled = [f for f in self.findings if f in self._shown or not start <= f.start <= end]
            self._show(settled)
            if len(settled) < len(self.findings):
                try:
                    await asyncio.wait_for(self._stale.wait(), PAUSE_SECONDS)
                except TimeoutError:
                    self._show(self.findings)

    def _show(self, findings: list[Finding]) -> None:
        document, self._shown = self.document, findings
        shown = [diagnostic(document, finding) for finding in findings]
        self._publish(types.PublishDiagnosticsParams(document.uri, shown, document.version))

"""Pages for choosing, downloading and removing natural voices. A download always asks first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base import cpp_runtime
from game.base.extras import VOICE_ENGINE
from game.base.installation import PYTHON_COMMAND
from game.base.messages import Message, ProblemError
from game.base.workers import ReportProgress
from game.storage.home import Home
from game.storage.voices import CACHE_MEGABYTES, PACKS, VoiceModels, bytes_left
from game.ui.core.entries import TextEntry, path_entry
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting
from game.ui.pages.setting_items import stepped

_ENGINES_SHARE = 0.15  # Installing the engine fills this share of the progress bar.

# This installs voices, and returns the name of one to select.
_Install = Callable[[ReportProgress], str]


class NaturalVoices:
    def __init__(self, ui: Ui, home: Home, jobs: Jobs) -> None:
        self._ui, self._home, self._jobs = ui, home, jobs
        self._store = VoiceModels(home.path)

    @property
    def _language(self) -> str:
        return self._ui.prefs.words.language

    @property
    def _is_engine_available(self) -> bool:
        return VOICE_ENGINE.is_installed() or VOICE_ENGINE.can_be_added()

    @property
    def can_offer(self) -> bool:
        can_run = self._is_engine_available and not cpp_runtime.is_missing()
        return self._language in PACKS and can_run and bool(self._megabytes())

    def _megabytes(self) -> int:
        """Return the size of what is still to be downloaded."""
        left = bytes_left(self._language, self._store.folder)
        voices = max(round(left / 10**6), 1) if left else 0
        return voices + (0 if VOICE_ENGINE.is_installed() else VOICE_ENGINE.megabytes)

    def page(self) -> Page:
        prefs, words = self._ui.prefs, self._ui.prefs.words
        titles = {model.name: model.title for model in self._store.narrators(self._language)}
        items = []
        if titles and VOICE_ENGINE.is_installed():
            items.append(stepped(prefs, "natural_voice", ["", *titles], self._title_of))
        if cpp_runtime.is_missing():
            items.append(Item(words("needs-cpp-runtime")))
        elif not self._is_engine_available:
            items.append(Item(words("natural-needs-engine", python=PYTHON_COMMAND)))
        elif self._megabytes() and (titles or self._language in PACKS):
            size = words("natural-size", size=self._megabytes())
            items.append(Item(words("natural-download"), size, opens=submenu(self.question)))
        elif not titles:
            items.append(Item(words("natural-none-offered")))
        items.append(Item(words("natural-from-folder"), opens=lambda _: self._folder_entry()))
        if used := self._store.megabytes():
            size = words("natural-size", size=used)
            items.append(Item(words("natural-remove"), size, opens=submenu(self._removal)))
        return Page(words("natural-title"), items, words("natural-intro", cache=CACHE_MEGABYTES))

    def _title_of(self, name: str) -> str:
        company = self._store.company(name, self._language)
        return company[0].title if company else self._ui.prefs.words("off")

    def question(self, intro: str = "natural-question") -> Page:
        """Return the page that asks whether to download. "No" comes first, so that a key meant for
        the previous screen downloads nothing.
        """
        words = self._ui.prefs.words
        items = [
            Item(words("natural-no"), choose=self._ui.screens.close),
            Item(words("natural-yes"), choose=self._download),
        ]
        return Page(words("natural-title"), items, words(intro, size=self._megabytes()))

    def offer(self) -> None:
        self._ui.prefs.change(natural_voice_offered=True)
        self._ui.screens.open(Menu(self._ui, partial(self.question, "natural-offer")))

    def _download(self) -> None:
        self._ui.screens.dismiss()
        self._wait_for("natural-downloading", partial(self._fetch, self._language))

    def _fetch(self, language: str, report: ReportProgress) -> str:
        from game.storage import download  # Only a download needs OpenSSL, which is large.

        pack, done = PACKS.get(language, ()), 0
        total = sum(each.size for each in pack)
        for each in pack:
            self._store.refuse_to_overwrite(each.name)
            download.fetch(each, self._store.folder, lambda n: report((done + n) / total))  # noqa: B023
            done += each.size
        return Path(pack[0].name).stem if pack else self._store.narrators(language)[0].name

    def _folder_entry(self) -> TextEntry:
        words = self._ui.prefs.words

        def copy(place: Path) -> None:
            self._wait_for("natural-copying", partial(self._copy_from, place, self._language))

        return path_entry(self._ui, words("natural-from-folder"), words("natural-folder-how"), copy)

    def _copy_from(self, place: Path, language: str, report: ReportProgress) -> str:
        taken = self._store.take_from(place, report)
        return min(taken, key=lambda model: model.language != language).name

    def _wait_for(self, title: str, install: _Install) -> None:
        def work(report: ReportProgress) -> str:
            self._home.claim()
            if VOICE_ENGINE.is_installed() or not VOICE_ENGINE.can_be_added():
                return install(report)
            # Install the engine first, because there may be no build for this Python.
            VOICE_ENGINE.add(lambda share: report(share * _ENGINES_SHARE))
            return install(lambda share: report(_ENGINES_SHARE + share * (1 - _ENGINES_SHARE)))

        ui = self._ui
        waiting = Waiting(
            ui, ui.prefs.words(title), self._jobs.start(work), self._installed, self._stopped
        )
        ui.screens.open(waiting)

    def _stopped(self) -> None:
        self._ui.announcer.say(self._ui.prefs.words("natural-stopped"))
        self._announce_menu()

    def _installed(self, name: str | ProblemError) -> None:
        ui = self._ui
        ui.screens.dismiss()
        if isinstance(name, ProblemError):
            ui.announcer.refuse_because(name.message)
        else:
            ui.announcer.say(ui.announcer.explain(self._choose(name)))
        self._announce_menu()

    def _announce_menu(self) -> None:
        ui = self._ui
        if isinstance(menu := ui.screens.top, Menu):
            menu.refresh()
            ui.announcer.say_next(menu.introduction())

    def _choose(self, name: str) -> Message:
        if not VOICE_ENGINE.is_installed():
            return Message("natural-needs-engine", python=PYTHON_COMMAND)
        prefs = self._ui.prefs
        # This forces a reload, as the model may be new though its name is the same.
        prefs.override(natural_voice="")
        prefs.change(natural_voice=name, natural_voice_offered=True)
        if not any(model.name == name for model in self._store.speaking(self._language)):
            return Message("natural-other-language")
        return Message("natural-ready", name=self._title_of(name))

    def _removal(self) -> Page:
        ui, words = self._ui, self._ui.prefs.words

        def remove() -> None:
            ui.prefs.change(natural_voice="")
            ui.screens.dismiss()
            job = self._jobs.start(lambda _: self._remove_files())
            ui.screens.open(Waiting(ui, words("natural-removing"), job, self._removed))

        items = [
            Item(words("natural-keep"), choose=ui.screens.close),
            Item(words("natural-remove-yes"), choose=remove),
        ]
        return Page(words("natural-remove"), items, words("natural-remove-question"))

    def _remove_files(self) -> bool:
        self._home.claim()
        return self._store.remove()

    def _removed(self, has_left_files: bool | ProblemError) -> None:
        ui = self._ui
        ui.screens.close()
        if isinstance(has_left_files, ProblemError):
            ui.announcer.refuse_because(has_left_files.message)
        elif has_left_files:
            left = Message("natural-others-stay", folder=str(self._store.folder))
            ui.announcer.say_next(ui.announcer.explain(left))

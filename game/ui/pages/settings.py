"""The settings, as menus."""

from functools import partial

from game.base.plain_text import one_line
from game.storage.settings import RANGES
from game.ui.commands import Command
from game.ui.core.anywhere import RATE_STEP
from game.ui.core.app import App
from game.ui.core.entries import KeyEntry
from game.ui.core.menu import Item, Menu, Page, open_menu
from game.ui.pages.learn import command_item
from game.ui.pages.profiles import ask_own_name
from game.ui.pages.setting_items import choice, percentage, stepped, switch
from game.words.catalogue import Words
from game.words.languages import available_languages


def settings_page(app: App) -> Page:
    words = app.words
    items = [
        Item(words("settings-speech"), choose=open_menu(app, _speech_page)),
        Item(words("settings-sound"), choose=open_menu(app, _sound_page)),
        Item(words("settings-picture"), choose=open_menu(app, _picture_page)),
        Item(words("settings-keys"), choose=open_menu(app, _keys_page)),
        stepped(app, "language", ["auto", *available_languages()], partial(_language_name, app)),
        Item(
            words("setting-name"),
            one_line(app.settings.name) or words("name-none"),
            partial(ask_own_name, app),
        ),
        choice(app, "raise_entry"),
        percentage(app, "game_speed", (50, 75, 100, 150, 200, 300)),
    ]
    return Page(words("settings-title"), items)


def _language_name(app: App, code: str) -> str:
    own_name = (app.words if code in ("auto", app.words.language) else Words(code))("language-name")
    return app.words("language-auto", name=own_name) if code == "auto" else own_name


def _speech_page(app: App) -> Page:
    words = app.words
    voices = {"": words("voice-default")} | {v.id: v.name for v in app.front.voice.choices()}
    rates = RANGES["speech_rate"][::RATE_STEP]
    items = [
        choice(app, "verbosity"),
        stepped(app, "speech_rate", rates, lambda rate: words("words-a-minute", rate=rate)),
        stepped(app, "voice", list(voices), lambda voice: voices.get(voice, voices[""])),
        percentage(app, "voice_volume", range(10, 101, 10)),
        choice(app, "speech"),
        switch(app, "table_talk"),
    ]
    return Page(words("settings-speech"), items)


def _sound_page(app: App) -> Page:
    items = [
        percentage(app, "cue_volume", range(0, 101, 10)),
        percentage(app, "music_volume", range(0, 101, 10)),
        switch(app, "mono"),
    ]
    return Page(app.words("settings-sound"), items)


def _picture_page(app: App) -> Page:
    items = [
        switch(app, "fullscreen"),
        choice(app, "theme"),
        percentage(app, "text_size", range(100, 201, 25)),
        switch(app, "four_colours"),
        switch(app, "reduced_motion"),
    ]
    return Page(app.words("settings-picture"), items)


def _keys_page(app: App) -> Page:
    def remap(command: Command) -> None:
        app.open(KeyEntry(app, command))

    def restore() -> None:
        app.change(keys={})
        if isinstance(app.top, Menu):
            app.top.refresh()
        app.say(app.words("remap-restored"))

    items = [command_item(app, c, partial(remap, c)) for c in Command if c is not Command.PAUSE]
    items.append(Item(app.words("remap-restore"), choose=restore))
    return Page(app.words("settings-keys"), items, app.words("remap-intro"))

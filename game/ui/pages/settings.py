"""The settings, as menus."""

from dataclasses import replace
from functools import partial

from game.base.plain_text import one_line
from game.storage.settings import Settings
from game.ui.commands import Command
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui
from game.ui.pages import doctor, natural_voices
from game.ui.pages.invitations import servers_page
from game.ui.pages.keys import KeyEntry, command_item, group_items
from game.ui.pages.players import own_name_entry
from game.ui.pages.setting_items import choice, percentage, stepped, switch
from game.ui.pages.wardrobe import wardrobe_item
from game.words.catalogue import Words, available_languages


def settings_page(ui: Ui, files: PlayerFiles) -> Page:
    prefs, words = ui.prefs, ui.prefs.words
    name = one_line(prefs.settings.name) or words("name-none")
    items = [
        Item(words("settings-speech"), opens=submenu(_speech_page, ui, files)),
        _voice_switch(prefs),
        stepped(
            prefs,
            "play_by",
            ("ear", "eye"),
            lambda way: words(f"play-by-{way}"),
            lambda _: {"play_by_asked": True},
        ),
        Item(words("settings-sound"), opens=submenu(_sound_page, prefs)),
        Item(words("settings-picture"), opens=submenu(_picture_page, prefs)),
        Item(words("settings-keys"), opens=submenu(_keys_page, ui)),
        stepped(
            prefs, "language", ["auto", *available_languages()], partial(_language_name, words)
        ),
        Item(words("setting-name"), name, opens=partial(own_name_entry, files=files)),
        switch(prefs, "odds_panel"),
        switch(prefs, "coach_panel"),
        choice(prefs, "raise_entry"),
        percentage(prefs, "game_speed", (50, 75, 100, 150, 200, 300)),
        wardrobe_item(ui, files),
        Item(words("settings-servers"), opens=submenu(servers_page, ui)),
        Item(words("doctor-title"), choose=lambda: doctor.open_check_up(ui, files.jobs)),
    ]
    return Page(words("settings-title"), items)


def _voice_switch(prefs: Preferences) -> Item:
    is_off = prefs.settings.speech == "off"
    return Item(
        prefs.words("settings-voice"),
        prefs.words("off" if is_off else "on"),
        adjust=lambda _: prefs.change(speech=prefs.speech_when_on if is_off else "off"),
    )


def _language_name(words: Words, code: str) -> str:
    if code == "auto":
        return words("language-auto", name=words("language-name"))
    return Words(code)("language-name")


def _speech_page(ui: Ui, files: PlayerFiles) -> Page:
    prefs, words, voice = ui.prefs, ui.prefs.words, ui.front.voice
    natural = natural_voices.NaturalVoices(ui, files.home, files.jobs)
    voices = {"": words("voice-default")} | {each.id: each.name for each in voice.choices()}
    rate = Item(words("setting-speech-rate"), words("rate-of-reader"))
    if voice.rates:
        rate = stepped(prefs, "speech_rate", voice.rates, lambda n: words("words-a-minute", rate=n))
    items = [
        choice(prefs, "verbosity"),
        rate,
        stepped(prefs, "voice", list(voices), lambda chosen: voices.get(chosen, voices[""])),
        Item(words("natural-title"), opens=submenu(natural.page)),
        percentage(prefs, "voice_volume", range(10, 101, 10)),
        choice(prefs, "speech"),
        switch(prefs, "table_talk"),
        choice(prefs, "after_fold"),
        Item(words("settings-lines"), opens=submenu(_lines_page, prefs)),
    ]
    return Page(words("settings-speech"), items)


def _lines_page(prefs: Preferences) -> Page:
    items = [switch(prefs, name) for name in Settings.__annotations__ if name.startswith("say_")]
    return Page(prefs.words("settings-lines"), items, prefs.words("settings-lines-intro"))


def _sound_page(prefs: Preferences) -> Page:
    items = [
        percentage(prefs, "cue_volume", range(0, 101, 10)),
        percentage(prefs, "music_volume", range(0, 101, 10)),
        percentage(prefs, "ambience_volume", range(0, 101, 10)),
        switch(prefs, "mono"),
    ]
    return Page(prefs.words("settings-sound"), items)


def _picture_page(prefs: Preferences) -> Page:
    items = [
        switch(prefs, "fullscreen"),
        choice(prefs, "theme"),
        percentage(prefs, "text_size", range(100, 201, 25)),
        switch(prefs, "four_colours"),
        switch(prefs, "reduced_motion"),
        switch(prefs, "captions"),
    ]
    return Page(prefs.words("settings-picture"), items)


def _keys_page(ui: Ui) -> Page:
    prefs, words = ui.prefs, ui.prefs.words

    def restore() -> None:
        prefs.change(keys={})
        ui.announcer.say(words("remap-restored"))

    def item_for(command: Command) -> Item | None:
        if command is Command.PAUSE:
            return None
        return replace(command_item(prefs, command), opens=partial(KeyEntry, command=command))

    items = group_items(prefs, item_for, words("remap-intro"))
    return Page(words("settings-keys"), [*items, Item(words("remap-restore"), choose=restore)])

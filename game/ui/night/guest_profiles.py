"""Decides whose statistics a guest's hands count in, and holds them until the owner has said."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from game.storage.nights import EarlierHands, HeldProfiles, ProfileLink
from game.storage.profile_store import Profiles
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night.admission import has_profile

if TYPE_CHECKING:
    from game.ui.night.party import Party


class GuestProfiles:
    def __init__(self, ui: Ui, files: PlayerFiles, party: "Party", night_name: str) -> None:
        self._ui, self._files, self._party = ui, files, party
        self._held = HeldProfiles(files.home, night_name)
        self.earlier_hands: list[EarlierHands] = []  # The owner is asked about each of these.
        for guest in party.record.guests:
            self.find_earlier_hands(guest.name)

    @property
    def requests(self) -> list[str]:
        """Return the guests whose name is that of a profile, until the owner has answered."""
        return [guest.name for guest in self._party.record.guests if guest.profile == "asked"]

    def is_holding_hands_of(self, name: str) -> bool:
        self._files.jobs.wait_for_writes()
        has_played = name in self.requests and self._held.has_hands_of(name)
        return has_played or any(each.name == name for each in self.earlier_hands)

    def find_earlier_hands(self, name: str) -> list[EarlierHands]:
        self._files.jobs.wait_for_writes()
        found = self._held.earlier_hands(name)
        self.earlier_hands += found
        return found

    def link(self, dealt_in: Collection[str] = ()) -> None:
        """Ask the owner about each guest who has the name of a profile.

        Each other guest who is dealt in gets a new profile.
        """
        self._files.jobs.wait_for_writes()
        for guest in self._party.record.guests:
            if guest.profile != "none":
                continue
            if has_profile(self._files, self._ui.prefs.settings, guest.name):
                self._party.change_guest(guest.name, profile="asked")
                self.tell(guest.name)
            elif guest.name in dealt_in:
                self._files.change_profile(guest.name, lambda profile: profile)
                self._party.change_guest(guest.name, profile="own")

    def answer(self, name: str, link: ProfileLink) -> None:
        self._party.change_guest(name, profile=link)
        self._files.write(
            partial(self._held.release if link == "own" else self._held.discard, name)
        )
        self.tell(name)

    def answer_about_earlier_hands(self, hands: EarlierHands, link: ProfileLink) -> None:
        self.earlier_hands = [each for each in self.earlier_hands if each != hands]
        self._party.changes += 1
        decide = self._held.release if link == "own" else self._held.discard
        self._files.write(partial(decide, hands.name, hands.file))

    def tell(self, name: str) -> None:
        """Tell a guest whether their hands are held, counted or not counted."""
        guest, device = self._party.record.guest(name), self._party.device_of(name)
        if guest and device:
            device.tell(device.words("guest-profile", name=name, link=guest.profile))

    def store_for(self, name: str) -> Profiles | None:
        """Return the profiles that a guest's hands are counted in. The host's worker calls this."""
        guest = self._party.record.guest(name)
        if guest and guest.profile == "own":
            self._held.release(name)  # A hand may end before the owner's answer has been written.
            return self._files.profiles
        return self._held if guest and guest.profile == "asked" else None

    def set_aside(self, name: str) -> None:
        """Keep the hands that are held under this name for the next guest who gives it."""
        self._files.write(partial(self._held.set_aside, name, self._party.record.games))

    def forget(self, name: str) -> None:
        self.set_aside(name)
        self.earlier_hands = [each for each in self.earlier_hands if each.name != name]

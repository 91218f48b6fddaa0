"""What the results screen shows after a tournament or a cash game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes.circuit.rooms import room_event_of
from game.poker.view import Seat
from game.ui.circuit.results import CircuitResult
from game.ui.core.menu import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.models.rewards import Prize, Standing, Summary
from game.ui.pages.results import (
    ResultsPage,
    ResultsScreen,
    award_prize,
    facts,
    hand_name,
    prize_lines,
)
from game.ui.table.screen import TableScreen
from game.words import naming, summaries
from game.words.catalogue import Words, capitalised, sentences


@dataclass(frozen=True, slots=True)
class Results:
    screen: TableScreen
    files: PlayerFiles
    play_again: Callable[[], None]
    review: Callable[[], None] | None  # This opens the review of the game, if it can have one.

    def show(self) -> None:
        ui = self.screen.ui
        ui.screens.open(ResultsScreen(ui, self._page))

    def say_and_quit(self) -> None:
        self.screen.ui.screens.quit(self._outcome())

    def _outcome(self) -> str:
        screen = self.screen
        if screen.is_only_watched:
            return summaries.winner(screen.words, screen.view)
        result = summaries.result(screen.words, screen.view, screen.setup.people)
        circuit = self._circuit
        earned = [*circuit.news(), *circuit.notes()] if circuit else []
        return sentences([result, *earned, self._habits_found(), self._not_kept()])

    def _not_kept(self) -> str:
        return self.screen.words("result-not-kept") if self._was_not_counted else ""

    def _habits_found(self) -> str:
        words, found = self.screen.words, self.screen.client.outcome.earned.habits
        if self.screen.setup.is_shared or not found:
            return ""
        return words("result-habits", names=words.join([player_for(name).name for name in found]))

    @property
    def _was_not_counted(self) -> bool:
        return not (self.screen.client.outcome.is_counted or self.screen.is_only_watched)

    @property
    def _circuit(self) -> CircuitResult | None:
        screen, room_event = self.screen, room_event_of(self.screen.mode_state)
        if room_event is None:
            return None
        return CircuitResult(
            screen.words, screen.view, screen.client.outcome, self.files, room_event
        )

    def _page(self) -> Page:
        screen, screens, words = self.screen, self.screen.ui.screens, self.screen.words
        seats, is_cash = screen.view.table.seats, screen.setup.cash is not None
        circuit = self._circuit
        again = circuit.onward_label() if circuit else words("result-again")
        items = [Item(again, choose=self.play_again)]
        if not self._was_not_counted and not is_cash and all(seat.place != 1 for seat in seats):
            items += [
                Item(words("result-watch"), choose=partial(screen.watch_the_rest, skipping=False)),
                Item(words("result-skip"), choose=partial(screen.watch_the_rest, skipping=True)),
            ]
        if self.review:
            items.append(Item(words("review-game"), choose=self.review))
        items += screen.last_hand.result_items()
        summary = self._summary()
        items += facts(words, summary)
        items += [
            Item(words("result-title-menu"), choose=screens.back_to_title),
            Item(words("quit"), choose=screen.ui.quit),
        ]
        winner = next((seats[at] for at in screen.setup.people if seats[at].place == 1), None)
        if winner:
            name = one_line(winner.player.name)
            title = circuit.victory_title() if circuit else ""
            title = title or words("result-won", name=name, named=len(name))
        else:
            title = words("result-cash" if is_cash else "result-out")
        return ResultsPage(
            title,
            items,
            self._news(summary),
            escape=screens.back_to_title,
            summary=summary,
            room=screen.room,
        )

    def _news(self, summary: Summary) -> str:
        """Return what is said after the title, the best news first."""
        screen, circuit = self.screen, self._circuit
        if screen.is_only_watched:
            return self._outcome()
        result = summaries.result(screen.words, screen.view, screen.setup.people)
        lines = [*prize_lines(screen.words, summary.prizes), result]
        if circuit:
            lines = [*circuit.winnings(), *lines, *circuit.notes()]
        return sentences([*lines, self._not_kept()])

    def _prizes(self) -> list[Prize]:
        screen, words, earned = self.screen, self.screen.words, self.screen.client.outcome.earned
        prizes = self._circuit.prizes() if self._circuit else []
        prizes += [award_prize(words, name) for _, name in earned.awards]
        if not screen.setup.is_shared:
            prizes += [
                Prize(words("new-habit"), player_for(name).name, f"faces/{name}")
                for name in earned.habits
            ]
        return [*dict.fromkeys(prizes)]

    def _summary(self) -> Summary:
        screen, words, table = self.screen, self.screen.words, self.screen.view.table
        people = [table.seats[at] for at in screen.setup.people]
        headline, amount = words("tally-chips"), None
        if screen.setup.cash:
            profit = max(seat.profit for seat in people)
            is_triumph, amount = profit > 0, abs(profit)
            headline = words("tally-lost" if profit < 0 else "tally-won")
        else:
            best = min(people, key=lambda seat: seat.place or 0)
            if is_triumph := best.place == 1:
                amount = best.stack
            else:
                headline = capitalised(_place(words, best))
        summary = Summary(
            is_triumph,
            _standings(words, screen),
            headline,
            amount,
            sentences([words("result-length", hands=table.hand_number), self._not_kept()]),
            hand=screen.best_hand,
            hand_name=hand_name(words, screen.best_hand),
            prizes=tuple(self._prizes()),
        )
        if self._circuit:
            summary = self._circuit.amend(summary)
            return replace(summary, note=sentences([summary.note, self._not_kept()]))
        return summary


def _place(words: Words, seat: Seat) -> str:
    if seat.place:
        return words("standing-place", place=words("place", place=seat.place))
    return words("standing-playing", chips=seat.stack)


def _standings(words: Words, screen: TableScreen) -> tuple[Standing, ...]:
    view, is_cash = screen.view, screen.setup.cash is not None
    seats = view.table.seats

    def rank(at: int) -> tuple[int, int]:
        return (0, -seats[at].profit) if is_cash else (seats[at].place or 0, -seats[at].stack)

    def standing(at: int) -> Standing:
        seat = seats[at]
        is_glad = seat.profit > 0 if is_cash else seat.place in (1, None)
        return Standing(
            capitalised(naming.player_name(words, view, at)),
            naming.gain(words, seat.profit) if is_cash else _place(words, seat),
            seat.player.character or screen.faces[at],
            "pleased" if is_glad else "stung",
            seat.player.is_person and not screen.setup.is_shared,
            at,
        )

    return tuple(map(standing, sorted(range(len(seats)), key=rank)))

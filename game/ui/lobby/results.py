"""What the results screen shows after a tournament or a cash game, and the coach's review."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.base.plain_text import one_line
from game.bots.characters import player_for
from game.modes.circuit.rooms import room_event_of
from game.poker.advice import Decision, Marks
from game.poker.view import Seat
from game.ui.circuit.results import CircuitResult
from game.ui.core.menu import Item, Page, submenu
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
from game.words import naming, reviews, summaries
from game.words.catalogue import Words, capitalised, sentences


def review_page(
    words: Words, decisions: Sequence[Decision], marks: Marks, replay: Callable[[Decision], None]
) -> Page:
    items = []
    if figure := reviews.mark(words, marks):
        items.append(Item(figure.rstrip("."), heading=True))
        items.append(Item(reviews.mark_explained(words, marks)))
    for decision in decisions:
        go_there = partial(replay, decision)
        heading = reviews.heading(words, decision)
        items.append(Item(heading, choose=go_there, heading=True, cards=decision.cards))
        items += [Item(line, choose=go_there) for line in reviews.review(words, decision)]
    return Page(words("review-title"), items, words("review-intro"), "prose")


def review_in_brief(words: Words, decisions: Sequence[Decision]) -> str:
    headings = (f"{reviews.heading(words, each)}." for each in decisions)
    return sentences([*headings, words("review-pointer")])


def spoken_review(words: Words, decisions: Sequence[Decision]) -> list[str]:
    return [
        sentences([f"{reviews.heading(words, each)}.", *reviews.review(words, each)])
        for each in decisions
    ]


@dataclass(frozen=True, slots=True)
class Results:
    screen: TableScreen
    files: PlayerFiles
    play_again: Callable[[], None]
    replay: Callable[[Decision], None]

    def show(self) -> None:
        ui = self.screen.ui
        ui.screens.open(ResultsScreen(ui, self._page))
        if self._hears_review:
            ui.announcer.say_next(review_in_brief(ui.prefs.words, self._decisions))

    def say_and_quit(self) -> None:
        review = spoken_review(self.screen.words, self._decisions) if self._hears_review else []
        mark = reviews.mark(self.screen.words, self._marks)
        self.screen.ui.screens.quit(*review, *filter(None, [mark]), self._outcome())

    @property
    def _decisions(self) -> tuple[Decision, ...]:
        return self.screen.client.outcome.decisions

    @property
    def _marks(self) -> Marks:
        return self.screen.client.outcome.marks

    @property
    def _hears_review(self) -> bool:
        """Whether the review is read out after the result, as well as being a page to open."""
        ui = self.screen.ui
        by_ear = ui.front.typed or (ui.front.voice.is_audible and not ui.prefs.settings.by_eye)
        is_wanted = not ui.prefs.words.is_brief and not self.screen.is_only_watched
        return by_ear and is_wanted and bool(self._decisions)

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
        if self._decisions:
            review = submenu(review_page, words, self._decisions, self._marks, self.replay)
            items.append(Item(words("review-title"), opens=review))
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

"""Rebuilds the state of the table from the English speech alone, as a listener must."""

import math
import re

import pytest

from game.poker.cards import parse_cards

RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANKS = dict(zip(RANK_WORDS.split(), "23456789TJQKA", strict=True))


def cards_in(line):
    found = re.findall(r"(\w+) of (clubs|diamonds|hearts|spades)", line.lower())
    return parse_cards("".join(RANKS[rank] + suit[0] for rank, suit in found))


def names_in(text):
    return [name.lower() for name in re.split(r", | and ", text)]


class Listener:
    def __init__(self):
        self.stacks, self.bets, self.live = {}, {}, set()
        self.pot, self.board, self.cards = 0, (), ()

    def pay(self, name, total):
        paid = min(total - self.bets.get(name, 0), self.stacks[name])
        self.stacks[name] -= paid
        self.bets[name] = self.bets.get(name, 0) + paid

    def gather(self):
        if len(self.live) == 1 and self.bets:  # nobody called, so the rest goes back
            [last] = self.live
            self.pay(last, max((bet for name, bet in self.bets.items() if name != last), default=0))
        self.pot += sum(self.bets.values())
        self.bets, self.price = {}, 0

    def set_stakes(self, text):
        self.small, self.big, self.ante = [*map(int, re.findall(r"\d+", text)), 0][:3]

    def start_hand(self, which, posters):
        self.board = self.cards = ()
        self.live = {name for name, stack in self.stacks.items() if stack}
        matched = sorted(min(self.ante, stack) for stack in self.stacks.values())[-2]
        for name in self.live:
            self.pay(name, matched)
        self.gather()
        blinds = {"Blinds": [self.small, self.big], "Big blind": [self.big]}.get(
            which, [self.small]
        )
        for name, blind in zip(posters, blinds, strict=True):
            self.pay(name, blind)
        self.price = self.big

    def hear(self, line):
        line = re.sub(r"(?<=\d),(?=\d{3})", "", line)
        if m := re.match(r"\d+ players, (\d+) chips each. Blinds (.*)", line):
            self.stacks["you"] = int(m[1])
            self.set_stakes(m[2])
        elif m := re.match(r"(?:From left to right:|Your opponent is) (.*)\.", line):
            self.stacks |= dict.fromkeys(names_in(m[1]), self.stacks["you"])
        elif line.startswith("Blinds up"):
            self.set_stakes(line)
        elif m := re.match(r"(Blinds|Big blind|Small blind): (.*)\.", line):
            self.start_hand(m[1], names_in(m[2]))
        elif cards := cards_in(line):
            if self.cards:
                self.gather()
                self.board += cards
            self.cards = self.cards or cards
        elif m := re.match(r"(.*) folds?\.", line):
            self.live -= set(names_in(m[1]))
        elif m := re.match(r"Called\.|(\D*) calls?(\.| all-in)", line):
            for name in names_in(m[1] or "you"):
                self.pay(name, self.price)
        elif m := re.match(r"(\w+) (?:bets?|raises?)\D*(\d+)", line):
            self.price = int(m[2])
            self.pay(m[1].lower(), self.price)
        elif m := re.match(r"(\d+) back to (\w+)", line):
            self.pay(m[2].lower(), self.bets[m[2].lower()] - int(m[1]))
        elif re.search(r" wins? \d|[Ss]plit", line):
            self.gather()
            for name, chips in re.findall(r"(\w+)(?: wins?)? (\d+)", line):
                self.stacks[name.lower()] += int(chips)
                self.pot -= int(chips)


def shorthand_cards(line):
    """The cards of a line such as "King seven hearts, two clubs."."""
    runs = [run.split() for run in line.lower().rstrip(".").split(", ")]
    if all(set(ranks) <= set(RANKS) and suit.endswith("s") and ranks for *ranks, suit in runs):
        return parse_cards(
            "".join(RANKS[rank] + suit[0] for *ranks, suit in runs for rank in ranks)
        )
    return ()


class TerseListener(Listener):
    """At `terse` a fold, a check, a call and a blind are only sounds, each from its seat."""

    def __init__(self):
        super().__init__()
        self.stage, self.posters, self.my_blind, self.last = "over", [], "", "you"
        self.owed_sounds = 0  # These bets were spoken, but their sounds have not played yet.

    def pan_of(self, name):
        count, place = len(self.stacks), list(self.stacks).index(name)
        return 0.0 if place == 0 or count == 2 else -math.cos(math.pi * (place - 0.5) / (count - 1))

    def next_to_act(self):
        names = list(self.stacks)
        at = names.index(self.last) + 1
        return next(n for n in names[at:] + names[:at] if n in self.live and self.stacks[n])

    def hear_cue(self, cue, pan):
        if cue == "shuffle":
            self.stage, self.posters, self.my_blind = "blinds", [], ""
        elif self.stage == "blinds" and cue == "chips-few":
            self.posters.append(pan)
        elif self.stage == "betting" and cue.startswith("chips") and self.owed_sounds:
            self.owed_sounds -= 1
        elif self.stage == "betting" and (cue in ("fold", "knock") or cue.startswith("chips")):
            self.last = self.next_to_act()
            assert pan == pytest.approx(self.pan_of(self.last))
            if cue == "fold":
                self.live.remove(self.last)
            else:
                self.pay(self.last, self.price)
        elif cue == "card-turn" and len(self.board) == 5 and self.board_sounds == 0:
            self.stage = "over"
        elif cue == "card-turn":
            self.board_sounds = max(0, self.board_sounds - 1)

    def post_blinds(self):
        roles = ("Small", "Big")[-len(self.posters) :]
        playing = [name for name, stack in self.stacks.items() if stack and name != "you"]
        names = [
            "you"
            if role == self.my_blind
            else min(playing, key=lambda n: abs(self.pan_of(n) - pan))
            for role, pan in zip(roles, self.posters, strict=True)
        ]
        self.start_hand("Blinds" if len(names) == 2 else "Big blind", names)

    def start_hand(self, which, posters):
        super().start_hand(which, posters)
        self.stage, self.last, self.board_sounds = "betting", posters[-1], 0
        names = list(self.stacks)
        if len(self.live) == 2:  # heads-up the small blind is the button, and acts last
            self.button = next(name for name in self.live if name != posters[-1])
        else:
            before = names.index(posters[0])
            self.button = names[before - 1]

    def hear(self, line):
        plain = re.sub(r"(?<=\d),(?=\d{3})", "", line).replace("All-in, ", "You all-in, ")
        if m := re.fullmatch(r"(Small|Big) blind\.", line):
            self.my_blind = m[1]
        elif cards := shorthand_cards(line):
            if self.stage == "blinds":
                self.post_blinds()
            if self.cards:
                self.gather()
                self.board, self.last, self.board_sounds = (
                    self.board + cards,
                    self.button,
                    len(cards),
                )
            self.cards = self.cards or cards
        elif m := re.fullmatch(r"([A-Z][a-z]+) (all-in, )?(\d+)\.", plain):
            self.last, self.price = m[1].lower(), max(self.price, int(m[3]))
            self.pay(self.last, int(m[3]))
            self.owed_sounds += not m[2]
        else:
            super().hear(line)
            if m := re.match(r"(?:Blinds|Big blind|Small blind): (.*)\.", line):
                self.owed_sounds = len(names_in(m[1]))
            if re.search(r" wins? \d|[Ss]plit", line):
                self.stage = "over"

"""Keeps the state of the table from the English `brief` lines alone, as a listener must."""

import re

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

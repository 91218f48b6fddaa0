import os
import shutil
from dataclasses import replace

import pytest

from game.draw.kit.theme import load_theme
from game.histories.hand_file import each_hand
from game.modes.circuit import careers, story
from game.modes.circuit.careers import TROPHIES, trophies_won
from game.modes.circuit.rooms import CASH, ROOMS, RoomEvent, rooms_in
from game.poker.actions import CALL
from game.storage.profiles import Career, Profile
from game.ui.commands import Command
from game.ui.table.screen import TableScreen
from game.words.catalogue import Words, available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging import having_won

WINNING_SEED, LOSING_SEED = 5, 1
WINS_A_DUEL, LOSES_A_DUEL = 5, 2
SCENES = tuple(scene.name for scene in story.CUTSCENES if not scene.is_farewell)
TWO_STARS = ("cellar-friday", "cellar-turbo")
ROOM_EVENTS = [RoomEvent(room, event) for room in ROOMS.values() for event in (*room.events, CASH)]


@pytest.fixture(autouse=True)
def bots_that_always_call(monkeypatch):
    """Make every bot call, so that the cards alone decide these games."""
    monkeypatch.setattr("game.bots.policy.decide", lambda *_: CALL)


def at_the_circuit(home, career=None, seed=LOSING_SEED, **settings):
    rig = Rig(home, typed=True, seed=seed, name="Anna", odds=False, coach=False, **settings)
    if career:
        rig.files.profiles.keep(Profile("Anna", career=career))
    rig.choose("Circuit")
    return rig


def regular(**changes):
    """Return a career that has met every host."""
    return Career(**{"scenes": SCENES, **changes})


def at_the_palace(**changes):
    return having_won(regular(bankroll=50_000, **changes), *list(ROOMS)[:4])


def sit(rig, event="Friday game", room="The Cellar"):
    rig.choose(room)
    if rig.app.top.item.label == "Go on":
        rig.press("enter")
    return rig.choose(event)


def profile(rig):
    return rig.files.profiles.find("Anna", pytest.fail)


def shove_to_the_end(rig):
    while isinstance(rig.app.top, TableScreen):
        rig.press("a")
    return rig.app.top.page.intro


def test_the_rooms_rise_and_each_has_its_own_colours_and_regulars():
    rooms = list(ROOMS.values())
    assert [room.buy_in for room in rooms] == sorted({room.buy_in for room in rooms})
    assert len({load_theme("night", name).felt for name in ROOMS}) == 5
    regulars = [name for room in rooms for name in room.regulars]
    assert len(set(regulars)) == len(regulars)
    assert rooms[-1].regulars == ("vera",)


@pytest.mark.parametrize("room_event", ROOM_EVENTS, ids=lambda each: each.name)
def test_the_prizes_and_bounties_are_the_buy_ins(room_event):
    seats = len(room_event.opponents) + 1
    for places in (list(range(1, seats + 1)), [1, *[2] * (seats - 1)]):
        paid = sum(room_event.prize(place, places) for place in places) + room_event.bounty * (
            seats - 1
        )
        assert 0 <= seats * room_event.room.buy_in - paid < seats


@pytest.mark.parametrize("language", available_languages())
def test_every_room_event_scene_and_trophy_has_words(language):
    words = Words(language)
    keys = [f"{kind}-{name}" for name in (*ROOMS, "house") for kind in ("room", "place")]
    keys += [f"host-{name}-{mood}" for name in ROOMS for mood in ("won", "broke", "stars", "duel")]
    keys += [f"event-{each.name}{end}" for each in ROOM_EVENTS for end in ("", "-is")]
    keys += [f"goal-{each.event.goal.kind}" for each in ROOM_EVENTS if each.event.goal]
    keys += [f"scene-{each.name}{end}" for each in story.CUTSCENES for end in ("", "-again")]
    keys += [f"trophy-{name}" for name in TROPHIES]
    keys += [f"trophy-{name}-for" for name in TROPHIES if name not in ROOMS]
    assert [key for key in keys if not words.has(key)] == []


def test_the_circuit_asks_for_a_name_and_keeps_what_was_played_without_one(home):
    rig = Rig(home, typed=True, seed=3)
    rig.press("enter", "f", "esc")
    rig.choose("Leave for the title menu")
    rig.choose("Circuit")
    assert rig.press("enter") == ["A name is needed here."]
    rig.app.submit_line("Anna", "")
    assert rig.said[-1].startswith(
        "Circuit. Anna, your bankroll is 500 chips. The Cellar: 0 of 4 stars."
    )
    assert profile(rig).hands >= 1


def test_a_host_greets_once_and_the_story_keeps_it(home):
    rig = at_the_circuit(home)
    assert "Mind the step, mind the pipe, mind the soup. I'm Rocco." in rig.choose("The Cellar")
    rig.press("enter")
    rig = at_the_circuit(home)
    assert rig.choose("The Cellar")[0].startswith("The Cellar. Rocco: ")
    rig.press("esc")
    rig.choose("The story so far")
    assert [item.label for item in rig.app.top.page.items] == ["Meeting Rocco"]


def test_a_win_pays_its_prize_and_its_star_and_enters_the_tables(home):
    rig = at_the_circuit(home, seed=WINNING_SEED)
    assert rig.choose("The Harbour Bar") == ["Beat Rocco to open it."]
    sit(rig)
    assert profile(rig).career.bankroll == 400
    assert rig.press("q") == ["For a star: finish in the top 2."]
    news = shove_to_the_end(rig)
    assert news.startswith("Your prize is 280 chips. New trophy: In the black.")
    assert "New star: It pays 100." in news
    assert news.endswith("Your bankroll is 780 chips. One more star, and Rocco will play you.")
    rig.choose("Back to the Circuit")
    assert rig.app.top.item.label == "Before the pasta boils"
    rig.press("esc")
    rig.choose("High scores")
    assert ("Anna", "780") in [(item.label, item.value) for item in rig.app.top.page.items]


def test_a_star_pays_only_once(home):
    rig = at_the_circuit(home, regular(stars=("cellar-friday",)), WINNING_SEED)
    sit(rig)
    assert "Your bankroll is 680 chips." in shove_to_the_end(rig)
    assert rig.app.top.page.summary.new_stars == ()


def test_each_knockout_pays_its_bounty(home):
    rig = at_the_circuit(home, having_won(regular(), "cellar"), 3)
    sit(rig, "Catch of the day", "The Harbour Bar")
    outcome = shove_to_the_end(rig)
    assert profile(rig).career.progress["knockouts"] == 4
    assert "Your prize is 1063 chips. Of that, 500 is for bounties." in outcome
    assert "New star: It pays 250." in outcome


def test_two_stars_open_the_duel_and_the_duel_opens_the_next_room(home):
    rig = at_the_circuit(home, regular(stars=TWO_STARS[:1]), WINS_A_DUEL)
    assert sit(rig, "Duel with Rocco") == ["One more star, and Rocco will play you."]
    rig = at_the_circuit(home, regular(stars=TWO_STARS), WINS_A_DUEL)
    sit(rig, "Duel with Rocco")
    shove_to_the_end(rig)
    assert rig.app.top.page.title == "You have beaten Rocco"
    assert "the ten of hearts" in " ".join(rig.choose("Hear what Rocco has to say"))
    assert "The Harbour Bar: 0 of 4 stars." in rig.press("enter")[0]


def test_a_host_stakes_a_player_who_is_broke_in_any_open_room(home):
    rig = at_the_circuit(home, having_won(regular(bankroll=30), "cellar"), 4)
    sit(rig, "Harbour rules", "The Harbour Bar")
    assert (profile(rig).career.bankroll, rig.table.mode_state.room) == (30, "harbour")
    rig = at_the_circuit(home / "other", regular(bankroll=30), WINNING_SEED)
    sit(rig)
    assert "140 chips. That is your half: Rocco staked you" in shove_to_the_end(rig)
    assert "comeback" in trophies_won(profile(rig).career)


def test_a_rematch_is_at_most_two_games_away(home):
    rig = at_the_circuit(home, regular(bankroll=100, stars=TWO_STARS), LOSES_A_DUEL)
    sit(rig, "Duel with Rocco")
    assert "A rematch costs 100. Or play 2 more games" in shove_to_the_end(rig)
    for ending in ("Or play one more game", "Rocco is ready to play you."):
        rig = at_the_circuit(home, seed=LOSING_SEED)
        sit(rig)
        assert ending in shove_to_the_end(rig)
    rig = at_the_circuit(home)
    sit(rig, "Duel with Rocco")
    assert rig.table.mode_state.event == "duel"


def test_the_cash_table_pays_what_is_taken_from_it(home):
    rig = at_the_circuit(home, regular(), WINNING_SEED)
    sit(rig, "Kitchen table")
    rig.press(rig.ui.prefs.keymap.keys_for(Command.CASHIER)[0], "a")
    rig.choose("Leave the table")
    profit = rig.table.view.me.profit
    assert profit > 200
    assert profile(rig).career.bankroll == 500 + profit


def play_vera(home, seed, career=None):
    rig = at_the_circuit(home, career, seed)
    sit(rig, "The match with Vera", "The Palace")
    return rig, shove_to_the_end(rig)


def test_vera_is_a_match_with_a_finale_a_roll_and_a_harder_season(home):
    assert "The match: you 1, Vera 0." in play_vera(home, WINS_A_DUEL, at_the_palace())[1]
    assert "The match: you 1, Vera 1." in play_vera(home, LOSES_A_DUEL)[1]
    rig, _ = play_vera(home, WINS_A_DUEL)
    assert rig.app.top.page.title == "Champion of the Circuit"
    assert "Always leave one seat free." in " ".join(rig.choose("Hear what Vera has to say"))
    roll = rig.press("enter")
    assert roll[0] == "Anna, champion."
    assert "You knocked Vera out 2 times, and are nearly forgiven." in roll
    rig.press("enter")
    before = profile(rig).career
    rig.choose("Begin season 2")
    assert "Buy-in 200, normal opponents." in " ".join(rig.choose("Begin"))
    after = profile(rig).career
    assert (after.bankroll, trophies_won(after)) == (before.bankroll, trophies_won(before))
    assert rig.choose("The Harbour Bar") == ["Beat Rocco to open it."]
    assert careers.rooms_ever_opened(after) == list(ROOMS)
    assert rooms_in(2)["palace"].duels_to_win == 3


def test_a_lost_match_starts_again(home):
    play_vera(home, LOSES_A_DUEL, at_the_palace())
    rig, outcome = play_vera(home, LOSES_A_DUEL)
    assert "Vera has won the match. Vera will give you a rematch." in outcome
    assert "Vera wins this game." in rig.said and "buy-in" not in rig.press("enter")[-1]
    assert profile(rig).career.match == Career().match


def test_the_room_opens_on_the_event_just_failed_and_terse_results_are_short(home):
    rig = at_the_circuit(home, regular())
    rig.ui.prefs.change(verbosity="terse")
    sit(rig, "Lid off")
    while isinstance(rig.app.top, TableScreen):
        rig.press("f")
    assert len(rig.app.top.page.intro.split()) < 22
    rig.press("enter")
    assert rig.app.top.item.label == "Lid off"


def test_giving_up_a_game_of_the_match_loses_it(home):
    sit(at_the_circuit(home, at_the_palace()), "The match with Vera", "The Palace")
    rig = at_the_circuit(home)
    rig.choose("Your unfinished game")
    rig.choose("Give up this game, and its buy-in")
    assert "The match: you 0, Vera 1." in " ".join(sit(rig, "The match with Vera", "The Palace"))


def test_giving_a_game_up_loses_its_buy_in(home):
    sit(at_the_circuit(home))
    rig = at_the_circuit(home)
    assert sit(rig)[0].startswith("You have a Circuit game under way.")
    rig.press("esc")
    rig.choose("Your unfinished game")
    rig.choose("Give up this game, and its buy-in")
    sit(rig)
    assert profile(rig).career.bankroll == 300


def test_a_copy_of_a_finished_game_is_not_paid_again(home, tmp_path):
    rig = at_the_circuit(home, seed=WINNING_SEED)
    sit(rig)
    shutil.copytree(home / "saves", tmp_path / "copy")
    shove_to_the_end(rig)
    shutil.copytree(tmp_path / "copy", home / "saves", dirs_exist_ok=True)
    again = Rig(home, typed=True)
    again.press("enter")
    shove_to_the_end(again)
    assert profile(again) == profile(rig)


def test_no_buy_in_is_taken_for_a_game_that_cannot_be_saved(home):
    rig = at_the_circuit(home, regular())
    (home / "saves").write_text("in the way")
    assert sit(rig)[0].startswith("Cannot write")
    assert profile(rig).career == regular()


class Killed(BaseException):
    pass


@pytest.mark.parametrize("seed", [WINNING_SEED, LOSING_SEED])
def test_a_kill_at_any_write_ends_in_the_same_bankroll_and_history(tmp_path, monkeypatch, seed):
    countdown = [0]

    def deadly(operation):
        def run(*arguments, **options):
            countdown[0] -= 1
            if countdown[0] == 0:
                raise Killed
            return operation(*arguments, **options)

        return run

    monkeypatch.setattr(os, "fsync", deadly(lambda _: None))
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, deadly(getattr(os, name)))

    def outcome(kill_at):
        home = tmp_path / str(kill_at)
        rig = at_the_circuit(home, regular(), seed)
        countdown[0] = kill_at
        try:
            sit(rig)
            shove_to_the_end(rig)
        except Killed:
            rig = Rig(home, typed=True)
            if rig.files.saves.names():
                rig.choose("Continue")
                if isinstance(rig.app.top, TableScreen) or "Cellar" in rig.said[-1]:
                    shove_to_the_end(rig)
        hands = [hand["actions"] for file in home.glob("histories/*") for hand in each_hand(file)]
        assert rig.files.saves.names() == []
        return replace(profile(rig), counted={}, heard={}), hands

    unbroken, writes = outcome(0), -countdown[0]
    never_begun = Profile("Anna", career=regular()), []
    outcomes = [outcome(kill_at) for kill_at in range(1, writes + 1)]
    before_paying = outcomes.count(never_begun)
    assert before_paying < 6 < writes
    assert outcomes[before_paying:] == [unbroken] * (writes - before_paying)


def test_a_table_with_no_blinds_never_speaks_of_them(home):
    rig = at_the_circuit(home, at_the_palace())
    sit(rig, "Fireworks", "The Rooftop")
    while rig.table.view.table.stakes.ante == 20:
        rig.press("c")
    rig.app.top.run_from_menu(Command.BLINDS)
    assert "Blinds" not in " ".join(rig.said) + rig.table.model().status
    assert any(line.startswith("The ante rises to ") for line in rig.said)
    assert rig.said[-1].startswith("Ante ")


def test_at_terse_a_host_still_has_a_last_word_in_a_duel(home):
    rig = at_the_circuit(home, regular(stars=TWO_STARS), WINS_A_DUEL, verbosity="terse")
    sit(rig, rig.words("event-cellar-duel"))
    shove_to_the_end(rig)
    assert {f"Rocco: {line}" for line in rig.words.optional_lines("talk-rocco-out")} & set(rig.said)
    assert "You win this game." in rig.said

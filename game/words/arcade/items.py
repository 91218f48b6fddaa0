"""The names and descriptions of charms, marks, levels, kits, twists and prizes."""

from collections import Counter

from game.arcade.charms import CHARMS, grown_amount, present_worth
from game.arcade.feats import FEATS, MARKS
from game.arcade.hands import HAND_VALUES, hand_points
from game.arcade.kits import KITS
from game.arcade.run import HeldCharm, Mark, Offer, Run, ScoreStep, Tally
from game.arcade.shop import new_charm
from game.arcade.twists import twist_named
from game.poker.ranking import Category
from game.words.catalogue import Words, capitalised, sentences


def amount(words: Words, value: float) -> int | str:
    """Return a whole number as it is, so that a message can make it plural, and others as text."""
    if value == int(value):
        return int(value)
    return words.decimal(value, 1 if round(value, 1) == round(value, 2) else 2)


def charm_name(words: Words, name: str) -> str:
    return words(f"charm-{name}")


def charm_does(words: Words, held: HeldCharm) -> str:
    """Describe a charm. One that grows is described with its present value."""
    charm = CHARMS[held.name]
    value = grown_amount(held) if charm.grows else 0
    values = {"amount": amount(words, charm.amount), "value": amount(words, value)}
    return words(f"charm-{held.name}-does", **values)


def charm_family(words: Words, name: str) -> str:
    charm = CHARMS[name]
    rarity = words("rarity", rarity=charm.rarity.name.lower())
    return capitalised(words("charm-family", rarity=rarity, family=words(f"family-{charm.family}")))


def effect(words: Words, step: ScoreStep) -> str:
    """Name what a step does, such as "8 heat" or "times 2"."""
    return words(f"effect-{step.effect}", amount=amount(words, step.amount))


def charm_state(words: Words, run: Run, place: int) -> str:
    """Return a word or two on a held charm: asleep, used, or what it adds to any win."""
    held = run.charms[place]
    if held.is_asleep or held.is_spent:
        return words("charm-asleep" if held.is_asleep else "charm-spent")
    step = present_worth(run, place)
    return effect(words, step) if step else ""


def kind_name(words: Words, kind: int) -> str:
    return words("kind-of-hand", kind=int(kind))


def step_name(words: Words, tally: Tally, step: ScoreStep) -> str:
    if (step.source, step.name) == ("feat", "hand"):
        return capitalised(kind_name(words, tally.kind))
    return words(f"{step.source}-{step.name}")


def level_name(words: Words, kind: int, level: int) -> str:
    return words("level-name", kind=int(kind), level=level)


def mark_name(words: Words, mark: Mark) -> str:
    ranks = words("ranks", rank=mark.rank)
    return words("marked-rank", mark=words(f"mark-{mark.name}"), ranks=ranks)


def mark_does(words: Words, name: str) -> str:
    return words(f"mark-{name}-does", amount=amount(words, MARKS[name].amount))


def feat_does(words: Words, name: str) -> str:
    points = [value.points for value in HAND_VALUES.values()]
    values = {"least": min(points), "most": max(points)}
    return words(f"feat-{name}-does", amount=amount(words, FEATS[name].amount), **values)


def twist_does(words: Words, name: str) -> str:
    return words(f"twist-{name}-does", amount=amount(words, twist_named(name).amount))


def kit_rule(words: Words, name: str) -> str:
    return words(f"kit-{name}-does", amount=amount(words, KITS[name].amount))


def kit_does(words: Words, name: str) -> str:
    charm = new_charm(KITS[name].charm)
    first = words.labelled(charm_name(words, charm.name), charm_does(words, charm))
    return sentences([first, kit_rule(words, name)])


def offer_name(words: Words, offer: Offer, run: Run) -> str:
    match offer.kind:
        case "charm":
            return charm_name(words, offer.name)
        case "level":
            level = run.levels.count(Category(offer.number)) + 2
            return capitalised(level_name(words, offer.number, level))
        case "mark":
            return capitalised(mark_name(words, Mark(offer.name, offer.number)))


def offer_does(words: Words, offer: Offer, run: Run) -> str:
    match offer.kind:
        case "charm":
            return charm_does(words, new_charm(offer.name))
        case "level":
            before = hand_points(run, kind := Category(offer.number))
            return words("level-does", points=before + HAND_VALUES[kind].level_step, before=before)
        case "mark":
            return mark_does(words, offer.name)


def upgrades(words: Words, run: Run) -> list[str]:
    """Name each hand level and each mark that the run has."""
    levels = sorted(Counter(run.levels).items())
    return [
        *(capitalised(level_name(words, kind, count + 1)) for kind, count in levels),
        *(capitalised(mark_name(words, mark)) for mark in run.marks),
    ]


def build(words: Words, run: Run) -> str:
    """Name the charms from left to right, each with what it is worth now, and then the upgrades.

    A charm whose worth depends on the hand is described instead.
    """
    parts = []
    for place, held in enumerate(run.charms):
        state = charm_state(words, run, place)
        said = f"{state}." if state else charm_does(words, held)
        parts.append(words.labelled(charm_name(words, held.name), said))
    parts += (f"{each}." for each in upgrades(words, run))
    return sentences(parts) or words("charms-none")


def build_in_a_sentence(words: Words, run: Run) -> str:
    if not run.charms:
        return ""
    names = words.join([charm_name(words, held.name) for held in run.charms])
    family, count = Counter(CHARMS[held.name].family for held in run.charms).most_common(1)[0]
    key = "build-of-family" if count > 1 else "build-of"
    return words(key, names=names, family=words(f"family-{family}"))


def prize_name(words: Words, kind: str, name: str) -> str:
    """Return the bare name of a prize, which is a charm, a kit, a face or a setting's value."""
    if kind in ("charm", "kit"):
        return words(f"{kind}-{name}")
    return words(f"value-{kind.replace('_', '-')}", value=name or "plain")


def prize(words: Words, kind: str, name: str) -> str:
    return words(f"prize-{kind.replace('_', '-')}", name=prize_name(words, kind, name))

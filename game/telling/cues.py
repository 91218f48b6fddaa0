"""Every sound that the game can make, apart from speech and music."""

from enum import Enum


class Cue(Enum):
    """The value names its files in sounds/; the catalogue explains it as ``cue-VALUE``."""

    MY_TURN = "my-turn"
    SHUFFLE = "shuffle"
    DEAL = "deal"
    CARD_TURN = "card-turn"
    KNOCK = "knock"
    FEW_CHIPS = "chips-few"
    SOME_CHIPS = "chips-some"
    MANY_CHIPS = "chips-many"
    FOLD = "fold"
    ALL_IN = "all-in"
    SWEEP = "sweep"
    POT_WON = "pot-won"
    POT_LOST = "pot-lost"
    BLINDS_UP = "blinds-up"
    PLAYER_OUT = "player-out"
    VICTORY = "victory"
    MENU_MOVE = "menu-move"
    SELECT = "select"
    REFUSAL = "refusal"

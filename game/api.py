"""What a bot needs: it is a function from a View to an Action. See docs/opponents.md."""

from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.cards import card_codes
from game.poker.view import View

__all__ = ["CALL", "FOLD", "Action", "View", "card_codes", "raise_to"]

"""One hand of any file that is read, as a history."""

from game.histories.phh import History, parse_history
from game.histories.sites.converting import SiteText, site_history


def read_history(hand: object) -> History:
    """``hand`` comes from a ``HandFile``. Raises ProblemError if it cannot be played."""
    return site_history(hand) if isinstance(hand, SiteText) else parse_history(hand)

"""The amounts that people really bet, which are also the quickest to say."""

_STEPS = (1, 5, 10, 25)  # and these times any power of ten
_FINEST = 7  # a step is at most this part of the amount, unless the chips are no smaller


def _step(amount: float, big_blind: int) -> int:
    limit = max(amount / _FINEST, big_blind / 4)
    steps = (step * 10**power for power in range(len(str(int(limit)))) for step in _STEPS)
    return max((step for step in steps if step <= limit), default=1)


def round_amount(amount: float, big_blind: int) -> int:
    """The nearest of 45, 80, 175, 350, 1,200 and their like."""
    step = _step(amount, big_blind)
    return step * round(amount / step)


def round_up(amount: int, big_blind: int) -> int:
    return amount + -amount % _step(amount, big_blind)

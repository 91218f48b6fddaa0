"""What a table may be set up with."""

from typing import Literal

MIN_SEATS, MAX_SEATS = 2, 10
MIN_STACK, MAX_STACK = 1, 9_999_999
HARDEST_GRADE = 6  # in the arcade

CardDelivery = Literal["screen", "voice", "left", "right", "both"]  # how a person gets their cards

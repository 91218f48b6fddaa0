"""The limits and choices for setting up a table."""

from typing import Literal

MIN_SEATS, MAX_SEATS = 2, 10
MAX_GUESTS = 2 * MAX_SEATS  # Those who have no seat watch, and may queue for one.
MIN_STACK, MAX_STACK = 1, 9_999_999
HARDEST_GRADE = 6  # This is the last of the arcade's GRADES, in arcade/grades.py.

# A person may ask for these at any time. The last two stand until they are withdrawn.
AheadRequest = Literal["show", "top-up", "leave", "sit-out", "auto-top-up"]
CardDelivery = Literal["screen", "voice", "left", "right", "both"]  # how a person gets their cards

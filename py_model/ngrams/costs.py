"""Scores are stored as costs: one byte each, in steps of an eighth of a nat.

    cost = round(-8 ln p)        0 is certainty, 6 about a half, 55 about one in a thousand

Costs add where probabilities multiply, and rounding moves a probability by at most 6.5%.
"""

from math import exp

STEPS_PER_NAT = 8
NO_SCORE = 255  # an n-gram that is kept only because longer ones hang from it
BACKOFF_ZERO = 64  # a backoff weight can exceed one, so its cost is stored with this added
CAPITAL_STEPS = 15  # a word's share of capitals is stored in fifteenths
NATS = [cost / STEPS_PER_NAT for cost in range(256)]  # by a stored cost


def probability(cost: float) -> float:
    """The probability, or score, that `cost` stands for."""
    return exp(-cost / STEPS_PER_NAT)

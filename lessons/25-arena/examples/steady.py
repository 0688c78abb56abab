"""A whole bot in one file. It bets 10, and stands on 17, or on 12 against a weak card."""

import sys


def answer(lines: list[list[int]]) -> str:
    hand = lines[0]
    if hand[0] == 0:
        return "10"
    low = sum(min(card, 10) for card in hand)
    if 1 in hand and low <= 11:
        stands = low + 10 >= 18
    elif len(lines) >= 5 and 2 <= lines[4][0] <= 6:
        stands = low >= 12
    else:
        stands = low >= 17
    return "STAND" if stands else "HIT"


if __name__ == "__main__":
    print(answer([[int(word) for word in line.split()] for line in sys.stdin]))

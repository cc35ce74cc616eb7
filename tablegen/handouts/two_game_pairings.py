"""The sentence that explains a round of two games."""

from tablegen.text import translatable

TWO_GAMES = translatable("Colours are those of game 1. Game 2 follows at once, with the colours reversed.")

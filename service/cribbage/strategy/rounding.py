"""How many places a figure keeps."""

PLACES = 10

# Few enough that in a game as good as decided the options tie, and something that still matters decides.
FORECAST_PLACES = 4

# Forecasts skip unlikely replies, so only a card that goes out at once may be called certain.
ALMOST_CERTAIN = 1 - 10**-FORECAST_PLACES


def rounded(value: float, places: int = PLACES) -> float:
    return round(value, places) + 0.0  # adding zero turns -0.0 into 0.0

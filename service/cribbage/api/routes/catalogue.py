"""Every call under /v1, by its tag in the description."""

from cribbage.api.routes import advice, games, scoring

ROUTES = {"Scoring": scoring.ROUTES, "Advice": advice.ROUTES, "Games": games.ROUTES}

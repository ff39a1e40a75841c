"""Every call under /v1, by its tag in the description."""

from cribbage.api.routes import advice, batches, games, looking_back, scoring

ROUTES = {
    "Scoring": (scoring.score_show, batches.score_show_batch, scoring.score_play, scoring.score_deal),
    "Advice": (advice.recommend_throw, batches.grade_throw_batch, advice.recommend_play, advice.board_odds),
    "Games": (
        games.create_game,
        games.advance_game,
        games.view_game,
        games.hint_game,
        looking_back.review_game,
        looking_back.summarize_game,
        looking_back.transcribe_game,
    ),
}

"""Text in and out: cards, hands and plays as people write them, and transcripts."""

"""Reading a game that someone wrote down: one of our transcripts, or notes.

For notes, `statements` says what each line states, `drafts` sorts those into deals, `seating` says who is
who, `the_play` finds a deal's play, and `notes` puts each deal together.
"""

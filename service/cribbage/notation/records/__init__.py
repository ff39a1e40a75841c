"""Reading a game that someone wrote down: one of our transcripts, or notes.

In notes, a line is read only if its own words say what it is. `statements` has the forms, `sorting` puts
statements into deals, `seating` says who is who, and `notes` writes each deal out. When a form is not read,
improve its message in `unread.toml`, and do not add the form: each new one is a new way to misread.
"""

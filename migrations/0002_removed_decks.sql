-- Decks that were replaced or deleted, kept for a while so that it can be undone.
CREATE TABLE removed_decks (
    id             INTEGER PRIMARY KEY,
    server         INTEGER NOT NULL,
    name           TEXT NOT NULL,
    creator        INTEGER,
    entries        INTEGER NOT NULL,
    csv            TEXT NOT NULL,
    expires_at     INTEGER NOT NULL,
    -- The server's default choice of deck, if deleting this one cleared it.
    default_choice TEXT
) STRICT;

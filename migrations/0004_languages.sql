-- Languages are ISO 639-1 codes.
CREATE TABLE server_languages (
    server   INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;

ALTER TABLE decks ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE removed_decks ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- IDs are Discord's, stored as signed 64-bit integers. Times are milliseconds since the Unix epoch.

CREATE TABLE games (
    channel    INTEGER PRIMARY KEY,
    server     INTEGER NOT NULL,
    saved_at   INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    -- Must be taken up at start-up, without waiting for a player to ask.
    restless   INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    snapshot   TEXT NOT NULL
) STRICT;

CREATE TABLE unreadable_games (
    channel  INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    snapshot TEXT NOT NULL
) STRICT;

-- Entries that a server has been dealt, by their folded text.
CREATE TABLE seen (
    server INTEGER NOT NULL,
    entry  TEXT NOT NULL,
    PRIMARY KEY (server, entry)
) STRICT, WITHOUT ROWID;

CREATE TABLE decks (
    server  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    creator INTEGER,
    entries INTEGER NOT NULL,
    csv     TEXT NOT NULL,
    PRIMARY KEY (server, name)
) STRICT;

CREATE TABLE settings (
    server      INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
) STRICT;

-- People who take their entries in the channel rather than by DM.
CREATE TABLE cards_here (player INTEGER PRIMARY KEY) STRICT;

-- In `records` and `runs`, a game that can still be corrected has rows of its own under its channel.
-- When it goes they are folded into the totals under channel 0, so neither grows with games played.
CREATE TABLE records (
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    name       TEXT NOT NULL,
    played     INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    described  INTEGER NOT NULL,
    guessed    INTEGER NOT NULL,
    best_turn  INTEGER NOT NULL,
    fastest_ms INTEGER,
    PRIMARY KEY (server, channel, player, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX leaders ON records (server, channel, game, won DESC, described + guessed DESC, played)
    WHERE channel = 0;

-- The fewest turns in Together.
CREATE TABLE runs (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    length  INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    turns   INTEGER NOT NULL,
    PRIMARY KEY (server, channel, length, seconds)
) STRICT, WITHOUT ROWID;

-- Servers that have removed the bot, whose data awaits erasure.
CREATE TABLE departures (
    server  INTEGER PRIMARY KEY,
    left_at INTEGER NOT NULL
) STRICT;

-- A server's best result in each contest of any game. A higher merit is better.
-- As in `records`, channel 0 holds the results of games that can no longer be corrected.
CREATE TABLE bests (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    contest TEXT NOT NULL,
    merit   INTEGER NOT NULL,
    PRIMARY KEY (server, channel, contest)
) STRICT, WITHOUT ROWID;

INSERT INTO bests SELECT server, channel, 'together:' || length || ':' || seconds, -turns FROM runs;

DROP TABLE runs;

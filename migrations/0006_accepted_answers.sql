-- Answers that a server's players have chosen to accept. An ID rides in a menu, so it is never reused.
CREATE TABLE accepted_answers (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    entry  TEXT NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (server, entry, answer)
) STRICT;

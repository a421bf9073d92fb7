-- People who have agreed to be heard in a voice call.
CREATE TABLE listening_consents (player INTEGER PRIMARY KEY) STRICT;

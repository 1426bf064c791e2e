-- Links that give a host their room back, stored as hashes.
CREATE TABLE recoveries (
    hash TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE
);

-- Tokens that have just closed a socket, and so are not yet away.
CREATE TABLE goodbyes (
    hash TEXT PRIMARY KEY,
    table_id TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX goodbyes_by_table ON goodbyes (table_id);

-- One row: how many deletions have asked for SQLite's file to be rewritten, and how many have had
-- it. The first stands for all that earlier releases deleted.
CREATE TABLE scrubs (
    asked BIGINT NOT NULL,
    done BIGINT NOT NULL
);
INSERT INTO scrubs (asked, done) VALUES (1, 0);

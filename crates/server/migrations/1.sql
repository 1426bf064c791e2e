-- Both SQLite and PostgreSQL run this. Times are milliseconds since 1970.

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    state TEXT NOT NULL, -- JSON
    changed_at BIGINT NOT NULL
);

-- Hashes of seat tokens. A revoked one stays, so that its holder can be told.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE
);
CREATE INDEX tokens_by_table ON tokens (table_id);

CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    address TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE links (
    secret TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

-- The first answer to each action, for when it is sent again.
CREATE TABLE actions (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id TEXT NOT NULL,
    answer TEXT NOT NULL, -- JSON
    PRIMARY KEY (table_id, id)
);

CREATE TABLE allowances (
    name TEXT PRIMARY KEY,
    full_at BIGINT NOT NULL
);

CREATE TABLE servers (
    id TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

CREATE TABLE sockets (
    id TEXT PRIMARY KEY,
    server_id TEXT NOT NULL,
    address TEXT NOT NULL,
    table_id TEXT,
    token_hash TEXT
);
CREATE INDEX sockets_by_address ON sockets (address);
CREATE INDEX sockets_by_table ON sockets (table_id);

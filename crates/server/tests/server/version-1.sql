-- A database of schema version 1, with times in the year 2100 so that nothing lapses. Never edit it.
-- The tokens are 32 times a (Livia), b (Marcus) and c (Arun).
CREATE TABLE migrations (number BIGINT PRIMARY KEY);
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    state TEXT NOT NULL,
    changed_at BIGINT NOT NULL
);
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
CREATE TABLE actions (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id TEXT NOT NULL,
    answer TEXT NOT NULL,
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

INSERT INTO migrations VALUES (1);
INSERT INTO tables VALUES ('11111111111111111111', 11, '{"settled":10,"round":2,"record":"Format: 1\nGame: terni-lapilli\nRules: rim-lines\nFirst: red\nMoves: c n\n","seats":[{"name":"Livia","holder":"3ba3f5f43b92602683c19aee62a20342","points":2},{"name":"Marcus","holder":"bdb339768bc5e4fecbe55a442056919b","points":0}],"host":0,"offer":{"proposal":"draw","by":1},"invitation":null}', 4102444800000);
INSERT INTO tables VALUES ('22222222222222222222', 1, '{"settled":1,"round":1,"record":"Format: 1\nGame: aadu-puli\nFirst: goats\nMoves:\n","seats":[{"name":"Kavya","holder":null,"points":0},{"name":"Arun","holder":"cd93782b7fb95559de14f738b65988af","points":0}],"host":1,"offer":null,"invitation":{"code":"123456","code_expires_at":4102444800000,"secret":"dddddddddddddddddddddddddddddddd","secret_expires_at":4102444800000}}', 4102444800000);
INSERT INTO tokens VALUES ('3ba3f5f43b92602683c19aee62a20342', '11111111111111111111'), ('bdb339768bc5e4fecbe55a442056919b', '11111111111111111111'), ('cd93782b7fb95559de14f738b65988af', '22222222222222222222');
INSERT INTO codes VALUES ('123456', '22222222222222222222', '192.0.2.1', 4102444800000);
INSERT INTO links VALUES ('dddddddddddddddddddddddddddddddd', '22222222222222222222', 4102444800000);
INSERT INTO actions VALUES ('11111111111111111111', '3ba3f5f43b92:sent-before', '{"Ok":10}');
INSERT INTO actions VALUES ('11111111111111111111', '3ba3f5f43b92:refused-before', '{"Err":{"code":"stale","detail":"the table is at version 9"}}');

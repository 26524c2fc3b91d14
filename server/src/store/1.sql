-- Released: never edit this file. SQLite and PostgreSQL both read it.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    made_at BIGINT NOT NULL
) /* clustered */;

-- A table is its entries. This row, `members` and `leases` follow from them, and serve to find it.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    status TEXT NOT NULL,
    listed BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- When the next player runs out of time, by `clock.played`.
    deadline BIGINT
) /* clustered */;
CREATE INDEX tables_listed ON tables (made_at) WHERE listed = 1 AND status <> 'finished';
CREATE INDEX tables_waiting ON tables (made_at) WHERE status = 'waiting';
CREATE INDEX tables_due ON tables (deadline) WHERE deadline IS NOT NULL;

-- Only ever added to. The key decides between two changes at once.
CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, revision)
) /* clustered */;

CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (table_id, player)
) /* clustered */;
CREATE INDEX members_player ON members (player);

-- The tables where a bot is to move, and the server that thinks for it while that server lives.
CREATE TABLE leases (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    server BIGINT NOT NULL
) /* clustered */;

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    beat BIGINT NOT NULL
) /* clustered */;

-- Who has a socket open, for the other servers to show.
CREATE TABLE presence (
    table_id TEXT NOT NULL,
    server BIGINT NOT NULL,
    present TEXT NOT NULL,
    PRIMARY KEY (table_id, server)
) /* clustered */;
CREATE INDEX presence_server ON presence (server);

-- One row: the milliseconds for which any server has been up, as of the time `beat`.
CREATE TABLE clock (
    played BIGINT NOT NULL,
    beat BIGINT NOT NULL
);
INSERT INTO clock VALUES (0, 0);

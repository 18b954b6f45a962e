-- Format 1 had no record of migrations, so its databases come through here too, and find all this in place.

-- +goose Up
CREATE TABLE IF NOT EXISTS snarl_format (version INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS game_tables (
	id       INTEGER PRIMARY KEY,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL UNIQUE,
	system   TEXT NOT NULL,
	salt     BIGINT NOT NULL
);
CREATE TABLE IF NOT EXISTS snapshots (
	table_id BIGINT PRIMARY KEY REFERENCES game_tables (id),
	seq      BIGINT NOT NULL,
	state    TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS entries (
	table_id BIGINT NOT NULL REFERENCES game_tables (id),
	seq      BIGINT NOT NULL,
	request  TEXT,
	body     TEXT NOT NULL,
	PRIMARY KEY (table_id, seq)
);
CREATE UNIQUE INDEX IF NOT EXISTS entries_by_request ON entries (table_id, request) WHERE request IS NOT NULL;
CREATE TABLE IF NOT EXISTS passes (
	holder   TEXT NOT NULL,
	table_id BIGINT NOT NULL,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL,
	gm       BOOLEAN NOT NULL,
	PRIMARY KEY (holder, table_id)
);
CREATE INDEX IF NOT EXISTS passes_by_table ON passes (table_id);
CREATE TABLE IF NOT EXISTS channels (
	id       TEXT PRIMARY KEY,
	table_id BIGINT NOT NULL REFERENCES game_tables (id),
	posted   TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS leases (
	name    TEXT PRIMARY KEY,
	holder  TEXT NOT NULL,
	expires BIGINT NOT NULL
);
INSERT INTO snarl_format SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM snarl_format);

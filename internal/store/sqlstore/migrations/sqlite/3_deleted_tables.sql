-- +goose Up
-- This is when the table was deleted, in milliseconds. It is NULL for a table that is in play.
ALTER TABLE game_tables ADD COLUMN deleted_at BIGINT;

-- Its one row counts the times that any table was renamed, deleted, brought back or purged.
-- Other processes watch it, since none of those leaves an entry.
CREATE TABLE housekeeping (changes BIGINT NOT NULL);
INSERT INTO housekeeping VALUES (0);

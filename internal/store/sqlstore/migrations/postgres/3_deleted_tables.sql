-- +goose Up
-- This is when the table was deleted, in milliseconds. It is NULL for a table that is in play.
ALTER TABLE game_tables ADD COLUMN deleted_at BIGINT;

-- +goose Up
-- It stays NULL for a table of format 1, whose first state is known from its system.
ALTER TABLE game_tables ADD COLUMN first_state TEXT;

-- An older Snarl reads this, and leaves the database alone.
UPDATE snarl_format SET version = 2;

-- +goose Up
-- An older Snarl that is still running checked the format only when it started. If it went on at a table that has
-- been upgraded, it would store the old shape again. It does not set this column, and so its entries are refused.
ALTER TABLE entries ADD COLUMN writer_format INTEGER NOT NULL DEFAULT 1;
-- +goose StatementBegin
CREATE TRIGGER no_older_writer BEFORE INSERT ON entries WHEN new.writer_format < 2 BEGIN
	SELECT raise(ABORT, 'a newer Snarl has upgraded this database; upgrade Snarl');
END;
-- +goose StatementEnd

-- It stays NULL for a table of format 1, whose first state is known from its system.
ALTER TABLE game_tables ADD COLUMN first_state TEXT;

-- An older Snarl reads this, and leaves the database alone.
UPDATE snarl_format SET version = 2;

-- The game that a sheet is for. A name is taken for the whole campaign, so that it alone finds a sheet.
ALTER TABLE deckers ADD COLUMN ruleset TEXT NOT NULL DEFAULT 'sr3';
ALTER TABLE systems ADD COLUMN ruleset TEXT NOT NULL DEFAULT 'sr3';
-- The game that pages open on, and that commands make sheets for.
ALTER TABLE campaign ADD COLUMN ruleset TEXT NOT NULL DEFAULT 'sr3';

-- What a run has changed on a system's sheet, and how to take that back.
CREATE TABLE scars (
    system INTEGER NOT NULL REFERENCES systems ON DELETE CASCADE,
    journal TEXT NOT NULL REFERENCES settlements ON DELETE CASCADE,
    undo TEXT NOT NULL
);
CREATE INDEX scars_by_journal ON scars (journal);

-- The run that earned it, if one did. Undoing the end of that run takes it back.
ALTER TABLE nuyen ADD COLUMN journal TEXT REFERENCES settlements ON DELETE CASCADE;

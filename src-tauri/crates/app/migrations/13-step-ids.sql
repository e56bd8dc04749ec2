-- The id of the step that an attempt is at. It is NULL in a row of the first release, whose `step` counts that
-- release's steps: features/learn/first-release-steps.txt has their ids.
ALTER TABLE lesson_progress ADD COLUMN step_id TEXT;

"""Where things lie in the zip, which Gradescope unpacks as `source/`."""

ENGINE = "engine"
COURSE = "course"
LESSONS = "other_lessons.json"
UNFINISHED = "unfinished.json"

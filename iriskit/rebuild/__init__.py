"""From a folder of submitted files to the instructor's notebook with the student's work in it."""

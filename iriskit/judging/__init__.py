"""Run a rebuilt notebook in the sandbox, and decide its marks out here."""

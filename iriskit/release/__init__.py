"""From `source/` to an assignment proved sound, and from that to `release/`."""

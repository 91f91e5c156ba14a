"""A course folder, its settings, and an assignment as the engine holds it."""

"""File a platform's download, or a folder of notebooks, under `submitted/`."""

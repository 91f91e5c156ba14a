"""The command line: options in, a few lines and tables out."""

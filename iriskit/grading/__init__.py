"""Grade a class: choose what is pending, run it in parallel, and store what was found."""

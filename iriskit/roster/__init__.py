"""Who is in the class: a platform's gradebook file, and which student each of its rows is."""

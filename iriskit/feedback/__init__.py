"""Pages made from results: feedback for each student, and the class report."""

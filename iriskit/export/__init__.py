"""Marks and feedback, as a table or in the form that a learning platform takes."""

"""nbgrader's gradebook, read and written in bulk.

Importing nbgrader takes seconds and its API commits row by row, so these modules use its tables
directly. nbgrader itself creates them.
"""

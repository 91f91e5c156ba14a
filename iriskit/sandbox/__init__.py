"""Run student code in a confined child of a warm process.

The grader's side is `warm` and `child`. Everything under `inside` runs in the sandbox.
"""

"""What runs in the warm process and its children, which are never trusted."""

"""What a figure must show."""

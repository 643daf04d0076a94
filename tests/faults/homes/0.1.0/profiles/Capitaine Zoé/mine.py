"""Not allowed yet."""

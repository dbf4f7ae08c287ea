"""What the teacher, the projector and a student are shown."""

"""Classes and their rounds."""

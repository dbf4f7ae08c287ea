"""Classes in use, and each thing that can be done to one."""

"""Simulation, bounds, sweeps and plots: what each rule does to the score."""

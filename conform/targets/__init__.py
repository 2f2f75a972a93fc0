"""Target specs, the environments that hold their frameworks, and their worker processes."""

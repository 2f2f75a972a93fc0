"""Plans, and the kernels that execute them. Nothing here knows an op."""

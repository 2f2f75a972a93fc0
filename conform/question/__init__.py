"""One case from outside a run: parse it, vet it, and put it to some targets."""

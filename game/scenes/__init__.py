"""The screens. Each names where to go next as a value, and none imports another."""

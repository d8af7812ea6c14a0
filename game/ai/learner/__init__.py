"""The pupil's mind: a softmax Q-tree, with the instincts and praise that weigh on it."""

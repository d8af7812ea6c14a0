"""The move builder: the draft and its edits, which use no pygame, and the parts of its screens."""

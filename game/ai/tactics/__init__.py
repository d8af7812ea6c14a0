"""How a side fights as one: the influence map, and the targets and places that follow from it.

Each fighter's own mind still picks its blows and blocks.
"""

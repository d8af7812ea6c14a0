"""What a spectator makes of a fight: which moments matter, and how time bends round them.

It reads only frames and events, so a replay gets the same as a live round, and no round is changed by it.
"""

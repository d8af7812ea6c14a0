"""The words that a coach uses, by the role that each can play. The lists are model-written.

Commas part the phrases. `(a|b|)` is a, b or nothing, and `kick~` is kick, kicks, kicking or kicked.
"""

HIM = "(him|her|them)"
HIS = "(his|her|their)"

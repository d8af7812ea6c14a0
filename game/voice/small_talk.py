"""Everyday English words for the recogniser to hear talk as.

Given only the commands to choose from, it takes any talk for one of them, with full confidence.
"""

SMALL_TALK = """
a about after again all also always am an and any are as ask at away be because been before being
big but by call came can can't come could day did didn't do does doing don't each enough even ever
every few find first for from get give going got had has have he hello her here hey hi him his
home how i i'd i'll i'm if in into is isn't it it's its just keep kind last later let let's life
like little long look lot made make man many may maybe me mean might more most much must my name
need never new next not now of off oh okay old on only or other our out over people place play
please pretty put quite really said same say see she should small so some something sorry still
such sure take tell than thank thanks that that's the their them then there these they thing
think this those thought time today try uh um under us use very wait want was watch water way we
well went were what when where which while who why will with work would year you your
""".split()  # noqa: SIM905 (a list would run to two hundred lines)

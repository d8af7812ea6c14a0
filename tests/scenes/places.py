"""A route to every screen."""

from datetime import datetime
from random import Random

from game.career.drills import Drill
from game.fight.party import PARTY_RULES
from game.match.ambush import Survival, ambush_fixture
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.match.tournament import Entrant, Tournament
from game.movebuilder.draft import blank, of_stance
from game.movebuilder.workshop import Workshop
from game.replay.archive import Archive
from game.scenes.common import routes
from game.scenes.common.gif_maker import GifMaker
from game.scenes.common.match_film import MatchFilm
from game.settings import Settings
from tests.scenarios import ALL_RIVALS, trial


def recorded(store, pupil, seconds=4):
    (result,) = trial(of_fighter(pupil), "rusher", 1, 0, seconds=seconds, recorded=True)
    return Archive(store.home).keep([result.recording], datetime(2030, 1, 2, 3, 4))


def every_menu(store, pip=None):
    pip, title = pip or store.create("Pip"), routes.ToTitle()
    replay, voice = recorded(store, pip), routes.ToVoice(title, pip)
    return [
        title, routes.ToFighters(), routes.ToHome(pip), routes.ToRivals(pip), routes.ToRivals(pip, True),
        routes.ToFastTraining(pip, "rusher"), routes.ToMind(pip), routes.ToMoves(pip),
        routes.ToImporting(None), routes.ToInspection(pip), routes.ToOrders(pip, title),
        routes.ToDrillList(pip), routes.ToDrill(pip, Drill("kicks"), title),
        routes.ToLibrary(pip), routes.ToLibraryMove(pip, "Giant swing"),
        routes.ToPupils(pip.moves["jab"], title),
        routes.ToCombine(pip, "jab", "cross"), routes.ToSettings(title), routes.ToKeyBindings(title),
        voice, routes.ToWords(voice), routes.ToVersus(), routes.ToRules(title), routes.ToEntrants(),
        routes.ToParty(title), routes.ToAmbush(title, pip),
        routes.ToBracket(Tournament([Entrant(Entry(of_rival(name))) for name in ALL_RIVALS], Random(0))),
        routes.ToReplays(title), routes.ToViewer(replay, title), routes.ToWardrobe(pip),
        routes.ToBelts(pip), routes.ToSensei(pip, "bout"),
    ]  # fmt: skip


def results_of(fixture, store):
    played = LiveMatch(fixture)
    while not played.round_over:
        played.step()
    played.finish_round()
    film = MatchFilm(played.recordings, "highlights", GifMaker(store.home), Settings())
    return routes.ToResults(played, routes.ToFight(fixture, routes.ToTitle()), ["A first win!"], None, film)


def every_screen(store, name="Pip"):
    pip, title = store.create(name), routes.ToTitle()
    workshop, words = Workshop(store, pip, blank("attack"), "new"), routes.ToWords(routes.ToVoice(title, pip))
    fixture = Fixture((Entry(of_fighter(pip), "coach", True), Entry(of_rival("rusher"))), 0, 3, 1)
    heroes = (fixture.entries[0], Entry(of_rival("novice"), "puppet"))
    gang = (Entry(of_rival(name), team=1) for name in ("rusher", "spacer"))
    brawl = Fixture((*heroes, *gang), 0, 3, 1, party=frozenset(PARTY_RULES))
    results = results_of(fixture, store)
    return [
        *every_menu(store, pip), routes.ToNaming(), routes.ToPhrase("praise", words),
        routes.ToBuilder(workshop), routes.ToPreview(workshop), routes.ToFinish(workshop, title),
        routes.ToStance(Workshop(store, pip, of_stance(pip.stance), "stance")),
        routes.ToFight(fixture, title), routes.ToTraining(fixture, title),
        results, routes.ToHighlights(results), routes.ToFight(brawl, title, {}), results_of(brawl, store),
        routes.ToWaves(ambush_fixture(heroes, 1, 0, "dojo"), title, {}, Survival(Settings())),
        routes.ToLessonSummary(pip, ["It jabs more from close up."], title),
        routes.ToUnwrapping(), routes.ToSchool(pip), routes.ToMeditation(pip),
    ]  # fmt: skip

"""A route to every screen. Those of the camera lead to its setting up, unless `cameras.showing` stands in."""

from datetime import date, datetime
from random import Random

from msgspec.structs import replace

from game.ai.driver import Suggestion
from game.career.belt_exams import LADDER
from game.career.diary import note_match
from game.career.drills import Drill
from game.fight.party import PARTY_RULES
from game.match.ambush import Survival, ambush_fixture
from game.match.contestants import of_character, of_fighter, of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.match.tournament import Entrant, Tournament
from game.movebuilder.draft import blank, of_stance
from game.movebuilder.workshop import Workshop
from game.pet.look import Look
from game.replay.archive import Archive
from game.scenes.common import routes
from game.scenes.common.gif_maker import GifMaker
from game.scenes.common.match_film import MatchFilm
from game.settings import Settings
from tests.scenarios import ALL_RIVALS, trial
from tests.scenes.cameras import a_film

DAY = date(2030, 1, 2)


def recorded(store, pupil, seconds=4):
    (result,) = trial(of_fighter(pupil), "rusher", 1, 0, seconds=seconds, recorded=True)
    return Archive(store.home).keep([result.recording], datetime(2030, 1, 2, 3, 4))


def lived(store, pip, rival="rusher", seconds=8):
    """It has fought a round, and so has a rating, a rival and a picture."""
    live = LiveMatch(
        Fixture((Entry(of_fighter(pip), "coach", True), Entry(of_character(rival))), 0, seconds, 1)
    )
    while not live.round_over:
        live.advise(0, Suggestion("attack"))
        live.step()
    live.finish_round()
    note_match(live, DAY)
    store.save(pip)
    return pip


def graduated(store, pip):
    pip.exams, pip.look = len(LADDER), replace(pip.look, belt="black")
    store.save(pip)
    return pip


def every_place_in_its_life(store, pip):
    graduated(store, lived(store, pip))
    home, bout = (
        routes.ToHome(pip),
        Fixture((Entry(of_fighter(pip), "coach", True), Entry(of_character("turtle"))), 0, 1),
    )
    return [
        routes.ToProgress(pip), routes.ToTrophies(pip), routes.ToMoment(pip.life.moments[0], home),
        routes.ToLine(pip), routes.ToHeirlooms(pip), routes.ToLeague(pip), routes.ToChallenger(pip, DAY),
        routes.ToEntrance(routes.ToFight(bout, home), "A test"), routes.ToCeremony(pip, Look(), "tiger"),
        routes.ToLessonSummary(pip, ["It jabs more from close up."], home, routes.Standing(0, 500)),
    ]  # fmt: skip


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
        routes.ToBelts(pip), routes.ToCameraSetUp(title, title), routes.ToSensei(pip, "bout"),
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
        *every_place_in_its_life(store, pip),
        routes.ToUnwrapping(), routes.ToSchool(pip), routes.ToMeditation(pip),
        routes.ToMirror(pip, title), routes.ToFootage(a_film(store.home), pip, title),
    ]  # fmt: skip

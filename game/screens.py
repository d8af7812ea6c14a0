"""Which screen each route leads to."""

from collections.abc import Callable
from typing import Any

from game.scenes import routes
from game.scenes.belts import BeltsScene
from game.scenes.bracket import BracketScene
from game.scenes.builder import BuilderScene
from game.scenes.combine import CombineScene
from game.scenes.controls import ControlsScene
from game.scenes.entrants import EntrantsScene
from game.scenes.fast import FastScene
from game.scenes.fight import FightScene
from game.scenes.fighters import FightersScene
from game.scenes.finish import FinishScene
from game.scenes.home import HomeScene
from game.scenes.house import House
from game.scenes.importing import ImportingScene
from game.scenes.lesson import LessonScene
from game.scenes.meditation import MeditationScene
from game.scenes.mind import MindScene
from game.scenes.moves import MovesScene
from game.scenes.naming import NamingScene
from game.scenes.phrase import PhraseScene
from game.scenes.preview import PreviewScene
from game.scenes.replays import ReplaysScene
from game.scenes.results import ResultsScene
from game.scenes.rivals import RivalsScene
from game.scenes.rules import RulesScene
from game.scenes.scene import Scene
from game.scenes.school import SchoolScene
from game.scenes.sensei import SenseiScene
from game.scenes.settings import SettingsScene
from game.scenes.title import TitleScene
from game.scenes.training import TrainingScene
from game.scenes.unwrapping import UnwrappingScene
from game.scenes.versus import VersusScene
from game.scenes.viewer import ViewerScene
from game.scenes.voice import VoiceScene
from game.scenes.wardrobe import WardrobeScene
from game.scenes.words import WordsScene

_SCREENS: dict[type, Callable[[House, Any], Scene]] = {
    routes.ToTitle: TitleScene,
    routes.ToFighters: FightersScene,
    routes.ToNaming: NamingScene,
    routes.ToRivals: RivalsScene,
    routes.ToFight: FightScene,
    routes.ToResults: ResultsScene,
    routes.ToTraining: TrainingScene,
    routes.ToFast: FastScene,
    routes.ToLesson: LessonScene,
    routes.ToMind: MindScene,
    routes.ToHome: HomeScene,
    routes.ToMoves: MovesScene,
    routes.ToImporting: ImportingScene,
    routes.ToCombine: CombineScene,
    routes.ToBuilder: BuilderScene,
    routes.ToPreview: PreviewScene,
    routes.ToFinish: FinishScene,
    routes.ToSettings: SettingsScene,
    routes.ToControls: ControlsScene,
    routes.ToVoice: VoiceScene,
    routes.ToWords: WordsScene,
    routes.ToPhrase: PhraseScene,
    routes.ToVersus: VersusScene,
    routes.ToRules: RulesScene,
    routes.ToEntrants: EntrantsScene,
    routes.ToBracket: BracketScene,
    routes.ToReplays: ReplaysScene,
    routes.ToViewer: ViewerScene,
    routes.ToUnwrapping: UnwrappingScene,
    routes.ToSchool: SchoolScene,
    routes.ToSensei: SenseiScene,
    routes.ToWardrobe: WardrobeScene,
    routes.ToBelts: BeltsScene,
    routes.ToMeditation: MeditationScene,
}


def screen_for(house: House, route: routes.Route) -> Scene:
    return _SCREENS[type(route)](house, route)

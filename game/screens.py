"""Which screen each route leads to. Loading them all is slow, so the first frame does not wait for this."""

from game.scenes.builder.builder import BuilderScene
from game.scenes.builder.camera_set_up import CameraSetUpScene
from game.scenes.builder.combine import CombineScene
from game.scenes.builder.finish import FinishScene
from game.scenes.builder.footage import FootageScene
from game.scenes.builder.library import LibraryScene
from game.scenes.builder.library_move import LibraryMoveScene
from game.scenes.builder.mirror import MirrorScene
from game.scenes.builder.moves import MovesScene
from game.scenes.builder.preview import PreviewScene
from game.scenes.builder.pupils import PupilsScene
from game.scenes.builder.stance import StanceScene
from game.scenes.common import routes
from game.scenes.common.scene import Screen
from game.scenes.fight.ceremony import CeremonyScene
from game.scenes.fight.drill import DrillScene
from game.scenes.fight.entrance import EntranceScene
from game.scenes.fight.fast_training import FastTrainingScene
from game.scenes.fight.fight import FightScene, WavesScene
from game.scenes.fight.highlights import HighlightsScene
from game.scenes.fight.lesson_summary import LessonSummaryScene
from game.scenes.fight.results import ResultsScene
from game.scenes.fight.training import TrainingScene
from game.scenes.home.belts import BeltsScene
from game.scenes.home.challenger import ChallengerScene
from game.scenes.home.drill_list import DrillListScene
from game.scenes.home.heirlooms import HeirloomsScene
from game.scenes.home.home import HomeScene
from game.scenes.home.inspection import InspectionScene
from game.scenes.home.league import LeagueScene
from game.scenes.home.line import LineScene
from game.scenes.home.meditation import MeditationScene
from game.scenes.home.mind import MindScene
from game.scenes.home.moment import MomentScene
from game.scenes.home.orders import OrdersScene
from game.scenes.home.progress import ProgressScene
from game.scenes.home.rivals import RivalsScene
from game.scenes.home.trophies import TrophiesScene
from game.scenes.home.wardrobe import WardrobeScene
from game.scenes.replays.replays import ReplaysScene
from game.scenes.replays.viewer import ViewerScene
from game.scenes.settings.key_bindings import KeyBindingsScene
from game.scenes.settings.phrase import PhraseScene
from game.scenes.settings.settings import SettingsScene
from game.scenes.settings.voice import VoiceScene
from game.scenes.settings.words import WordsScene
from game.scenes.title.fighters import FightersScene
from game.scenes.title.importing import ImportingScene
from game.scenes.title.naming import NamingScene
from game.scenes.title.title import TitleScene
from game.scenes.tutorial.exercises import SchoolScene
from game.scenes.tutorial.sensei import SenseiScene
from game.scenes.tutorial.unwrapping import UnwrappingScene
from game.scenes.versus.ambush import AmbushScene
from game.scenes.versus.bracket import BracketScene
from game.scenes.versus.entrants import EntrantsScene
from game.scenes.versus.party import PartyScene
from game.scenes.versus.rules import RulesScene
from game.scenes.versus.versus import VersusScene

SCREENS: dict[type[routes.Route], Screen] = {
    routes.ToTitle: TitleScene,
    routes.ToFighters: FightersScene,
    routes.ToNaming: NamingScene,
    routes.ToRivals: RivalsScene,
    routes.ToFight: FightScene,
    routes.ToHighlights: HighlightsScene,
    routes.ToResults: ResultsScene,
    routes.ToVersus: VersusScene,
    routes.ToAmbush: AmbushScene,
    routes.ToWaves: WavesScene,
    routes.ToParty: PartyScene,
    routes.ToRules: RulesScene,
    routes.ToEntrants: EntrantsScene,
    routes.ToBracket: BracketScene,
    routes.ToReplays: ReplaysScene,
    routes.ToViewer: ViewerScene,
    routes.ToHome: HomeScene,
    routes.ToMoves: MovesScene,
    routes.ToLibrary: LibraryScene,
    routes.ToLibraryMove: LibraryMoveScene,
    routes.ToPupils: PupilsScene,
    routes.ToImporting: ImportingScene,
    routes.ToCombine: CombineScene,
    routes.ToBuilder: BuilderScene,
    routes.ToMirror: MirrorScene,
    routes.ToFootage: FootageScene,
    routes.ToCameraSetUp: CameraSetUpScene,
    routes.ToStance: StanceScene,
    routes.ToPreview: PreviewScene,
    routes.ToFinish: FinishScene,
    routes.ToTraining: TrainingScene,
    routes.ToFastTraining: FastTrainingScene,
    routes.ToLessonSummary: LessonSummaryScene,
    routes.ToMind: MindScene,
    routes.ToInspection: InspectionScene,
    routes.ToOrders: OrdersScene,
    routes.ToDrillList: DrillListScene,
    routes.ToDrill: DrillScene,
    routes.ToSettings: SettingsScene,
    routes.ToKeyBindings: KeyBindingsScene,
    routes.ToVoice: VoiceScene,
    routes.ToWords: WordsScene,
    routes.ToPhrase: PhraseScene,
    routes.ToUnwrapping: UnwrappingScene,
    routes.ToSchool: SchoolScene,
    routes.ToSensei: SenseiScene,
    routes.ToWardrobe: WardrobeScene,
    routes.ToBelts: BeltsScene,
    routes.ToEntrance: EntranceScene,
    routes.ToCeremony: CeremonyScene,
    routes.ToProgress: ProgressScene,
    routes.ToTrophies: TrophiesScene,
    routes.ToMoment: MomentScene,
    routes.ToLeague: LeagueScene,
    routes.ToChallenger: ChallengerScene,
    routes.ToLine: LineScene,
    routes.ToHeirlooms: HeirloomsScene,
    routes.ToMeditation: MeditationScene,
}

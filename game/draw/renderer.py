"""Draws each frame's view model, and skips the work when nothing has changed or is moving."""

import math
import time
from collections.abc import Hashable
from concurrent.futures import Executor, Future
from typing import assert_never

import pygame

from game.draw.arcade.entrance import draw_entrance
from game.draw.arcade.route import draw_route
from game.draw.arcade.shop import draw_shop
from game.draw.arcade.table import areas_used, caption_room, draw_run
from game.draw.art.backdrops import backdrop_key, bake_backdrop, preload_sprites
from game.draw.kit.animation import AnimationAges, AnimationTimer
from game.draw.kit.canvas import Canvas, Hotspot, Mouse
from game.draw.kit.layout import stage_for
from game.draw.kit.scene import Scene
from game.draw.kit.small_table import layout_for
from game.draw.kit.sprites import OutOfTimeError, SpriteCache, SpriteSettings
from game.draw.kit.theme import load_theme
from game.draw.pages.blackboard import draw_school
from game.draw.pages.cabinet import draw_cabinet
from game.draw.pages.charts import draw_chart
from game.draw.pages.circuit import as_a_list, draw_map, draw_roll, draw_speech
from game.draw.pages.collection import draw_collection
from game.draw.pages.dialogs import draw_entry, draw_waiting
from game.draw.pages.menu import MenuPainter
from game.draw.pages.quiz import draw_quiz
from game.draw.pages.results import draw_results
from game.draw.pages.room_events import draw_room_events
from game.draw.pages.tips import draw_tips
from game.draw.pages.title import draw_title
from game.draw.pages.training import draw_training
from game.draw.table.answer import draw_answer
from game.draw.table.captions import draw_caption, draw_caption_within, not_on_the_table
from game.draw.table.celebration import AWARD_BEGINS, AWARD_SECONDS, draw_award
from game.draw.table.table import draw_over_table, draw_table
from game.narration.timing import suspense_time
from game.ui.models.between_tables import EntranceModel, RouteModel, ShopModel
from game.ui.models.charts import ChartModel
from game.ui.models.frame import Backdrop, Frame, FrameTime
from game.ui.models.pages import EntryModel, MenuModel, QuizModel, RoomModel, WaitModel
from game.ui.models.rewards import CollectionModel, ResultsModel, ScoresModel
from game.ui.models.table import TableModel
from game.ui.models.training import TrainingModel

_MOST_FRAMES_SKIPPED = 12
# A frame that has taken less than the first of these may spend the second on a later picture.
_SPARE_BEFORE, _REHEARSAL_SECONDS = 0.003, 0.002
_REHEARSED_TIMES = (0.3, 0.6, 1.0, 1.6, 2.4)
_ALL_STILL_AFTER = AWARD_BEGINS - 0.1
# These are the backdrop's brightness behind a page, from 0 to 255.
_LIGHT_ON_A_ROOM, _LIGHT_ON_THE_SIGN = 110, 45
_LIGHT_BEHIND_THE_SHOP = 80
_LIGHT_ON_AN_EMPTY_ROOM = 200


def _light_behind_a_page(backdrop: Backdrop) -> int:
    if backdrop.view in ("room", "stage", "school"):
        return _LIGHT_ON_AN_EMPTY_ROOM
    return _LIGHT_ON_A_ROOM if backdrop.players or backdrop.view == "map" else _LIGHT_ON_THE_SIGN


class Renderer:
    def __init__(self, painter: Executor, sprite_seconds: float = 0.005) -> None:
        """``painter`` draws backdrops and slow sprites in the background.

        If a frame spends more than ``sprite_seconds`` making sprites, the last picture stays up and
        the next frame continues the work. A frame with time to spare makes later ones' sprites.
        """
        self.scene: Scene | None = None
        self._painter, self._sprite_seconds, self._frames_skipped = painter, sprite_seconds, 0
        self._canvas, self._menus = Canvas(), MenuPainter()
        self._timer = AnimationTimer()
        self._art: SpriteCache | None = None
        self._baked_for: Hashable = None
        self._backdrop: Future[pygame.Surface] | None = None
        self._drawn: tuple[tuple[int, int], Mouse, Frame] | None = None
        self._drawn_at = 0.0
        self._rehearsed: object = None
        self._rehearsals: list[float] = []
        self._unfinished_rehearsal: Scene | None = None
        self._begun: Scene | None = None  # This is the last scene, even if it was never shown.
        self._screen_shown, self._screen_since = (-1, 0), 0.0
        self._award, self._award_since = "", -math.inf

    @property
    def hotspots(self) -> list[Hotspot]:
        return self.scene.hotspots if self.scene else []

    @property
    def is_lively(self) -> bool:
        """Whether the picture will change by itself, though the frame stays the same."""
        return self.scene is not None and self.scene.ages != AnimationAges()

    @property
    def is_waiting(self) -> bool:
        """Whether the last picture is still up because the next one is not ready."""
        return self._drawn is None

    def invalidate(self) -> None:
        self._drawn = self._begun = self._unfinished_rehearsal = None
        self._canvas.invalidate()

    def draw(self, target: pygame.Surface, frame: Frame, when: FrameTime, mouse: Mouse) -> bool:
        """Draw the frame on ``target``. Return False if it is unchanged, or not ready yet."""
        began = time.perf_counter()
        is_drawn = self._draw(target, frame, when, mouse)
        if self._rehearsals and not self.is_waiting and time.perf_counter() < began + _SPARE_BEFORE:
            self._rehearse(frame, mouse)
        return is_drawn

    def _draw(self, target: pygame.Surface, frame: Frame, when: FrameTime, mouse: Mouse) -> bool:
        elapsed, wanted = self._elapsed(frame, when), (target.size, mouse, frame)
        if self._art and self._art.collect():
            self._drawn = None
        unchanged = self.scene if wanted == self._drawn else None
        art, backdrop = (
            (unchanged.art, self._backdrop) if unchanged else self._prepared(target.size, frame)
        )
        ages = self._ages(frame, when, art.look)
        if unchanged and (self._drawn_at, unchanged.ages) == (elapsed, ages):
            return False
        if backdrop is None or not backdrop.done():
            if self.is_waiting:  # The first frame of a wait has had a new screen to open.
                self._begun = Scene(frame, art, mouse, self._begun)
                self._try_to_compose(self._begun, elapsed, self._sprite_seconds)
            return self._wait_for_backdrop(target, frame, art)
        scene = self._begun = Scene(frame, art, mouse, self._begun)
        scene.ages = ages
        may_skip = self._frames_skipped < _MOST_FRAMES_SKIPPED
        seconds = self._sprite_seconds if may_skip else math.inf
        if not self._try_to_compose(scene, elapsed, seconds) and may_skip:
            self._drawn, self._frames_skipped = None, self._frames_skipped + 1
            return False
        self._plan_rehearsals(frame, elapsed)
        self.scene, self._drawn, self._frames_skipped = scene, wanted, 0
        self._drawn_at = elapsed
        return self._canvas.paint(target, backdrop.result(), scene.light, scene.sprites)

    def _try_to_compose(self, scene: Scene, elapsed: float, seconds: float) -> bool:
        """Return whether all the scene's sprites were ready, or could be made in ``seconds``."""
        art, scene.clock.elapsed = scene.art, elapsed
        art.deadline, art.is_incomplete = time.perf_counter() + seconds, False
        try:
            self._compose(scene, scene.frame)
        except OutOfTimeError:
            return False
        scene.is_whole = True
        return not art.is_incomplete

    def _plan_rehearsals(self, frame: Frame, elapsed: float) -> None:
        moment = frame.screen.moment if isinstance(frame.screen, TableModel) else None
        animation = self._screen_shown, moment
        is_hurried = self._sprite_seconds < math.inf
        if is_hurried and animation != self._rehearsed:
            self._rehearsed, self._rehearsals = animation, list(_REHEARSED_TIMES)
        self._rehearsals = [at for at in self._rehearsals if at > elapsed]

    def _rehearse(self, frame: Frame, mouse: Mouse) -> None:
        """Compose a later picture of this animation unseen, so that its sprites are ready."""
        assert self.scene
        art = self.scene.art
        scene = Scene(frame, art, mouse, self._unfinished_rehearsal or self.scene)
        shown, art.placeholders = art.placeholders, dict(art.placeholders)
        self._try_to_compose(scene, self._rehearsals[0], _REHEARSAL_SECONDS)
        art.placeholders = shown
        self._unfinished_rehearsal = None if scene.is_whole else scene
        if scene.is_whole:
            del self._rehearsals[0]

    def _ages(self, frame: Frame, when: FrameTime, look: SpriteSettings) -> AnimationAges:
        if not isinstance(frame.screen, TableModel) or frame.appearance.reduced_motion:
            return AnimationAges()
        seats = len(frame.screen.moment.after.table.seats)
        has_idle_motion = when.is_attended and layout_for(look, seats).is_seated
        return self._timer.ages(frame.screen, when.now, has_idle_motion)

    def _elapsed(self, frame: Frame, when: FrameTime) -> float:
        """Return the seconds since the current animation began, or infinity once it is over."""
        award = frame.screen.award if isinstance(frame.screen, TableModel) else ""
        step = frame.screen.step if isinstance(frame.screen, QuizModel | ShopModel) else 0
        shown = frame.screen_number, step
        if shown != self._screen_shown:
            self._screen_shown, self._screen_since = shown, when.now
            self._award, self._award_since = award, -math.inf
        elif award != self._award:
            self._award, self._award_since = award, when.now
        suspense = suspense_time(frame.screen.moment) if isinstance(frame.screen, TableModel) else 0
        is_hidden = when.in_moment is not None and when.in_moment < suspense
        if frame.appearance.reduced_motion:
            return 0.0 if is_hidden else math.inf  # A river that matters appears when it is told.
        if award and not is_hidden:
            shown_for = when.now - self._award_since
            return math.inf if shown_for > AWARD_SECONDS else AWARD_BEGINS + shown_for
        elapsed = when.now - self._screen_since if when.in_moment is None else when.in_moment
        if isinstance(frame.screen, ResultsModel):
            suspense = frame.screen.summary.seconds
        return math.inf if elapsed > suspense + _ALL_STILL_AFTER else elapsed

    def _wait_for_backdrop(self, target: pygame.Surface, frame: Frame, art: SpriteCache) -> bool:
        """Keep the last picture up while the backdrop is drawn, unless the window was resized."""
        if self.scene and self.scene.stage.size == target.size:
            self.scene.hotspots.clear()
            self._drawn = None
            return False
        self.scene = Scene(frame, art, Mouse())
        self.invalidate()
        target.fill(art.theme.wall)
        return True

    def _prepared(
        self, size: tuple[int, int], frame: Frame
    ) -> tuple[SpriteCache, Future[pygame.Surface]]:
        """Return the sprite cache and the backdrop for this frame, replacing any that is stale."""
        appearance = frame.appearance
        theme = load_theme(appearance.theme, frame.backdrop.room, appearance.felt)
        stage = stage_for(size, appearance.text_size, appearance.has_captions)
        look = SpriteSettings(stage, theme, appearance.four_colours, appearance.card_back)
        if self._art is None or self._art.look != look:
            # Drawing a room is the peak of memory use, so free the old sprites first.
            if self._art:
                self._art.drop_sprites()
                self.invalidate()
            self._art = SpriteCache(look, self._painter)
        wanted = look, backdrop_key(frame.backdrop)
        if self._backdrop is None or self._baked_for != wanted:
            if self._backdrop:
                self._backdrop.cancel()
            self._baked_for = wanted
            self._art.placeholders.clear()
            preload_sprites(self._art, frame.backdrop)
            self._backdrop = self._painter.submit(bake_backdrop, self._art, frame.backdrop)
        return self._art, self._backdrop

    def _compose(self, scene: Scene, frame: Frame) -> None:
        caption = frame.caption
        dimmed = _light_behind_a_page(frame.backdrop)
        match screen := frame.screen:
            case TableModel():
                if screen.scoreboard:
                    draw_run(scene, screen, screen.scoreboard)
                else:
                    draw_table(scene, screen)
                scene.layer(draw_award, screen)
                taken = areas_used(scene, screen)
                draw_over_table(scene, screen, taken)
                if screen.answer:
                    draw_answer(scene, screen.answer, screen.moment)
                    caption = caption.replace(screen.answer.spoken, "").strip()
                if caption and not frame.appearance.has_captions:
                    caption = not_on_the_table(scene, screen, caption, taken)
                caption = screen.secret or caption
                if caption and screen.scoreboard and not frame.appearance.has_captions:
                    draw_caption_within(scene, caption, caption_room(scene, screen))
                    caption = ""
            case MenuModel(look="title" | "question"):
                draw_title(scene, screen)
            case MenuModel(look="map") if scene.art.look.is_plain:
                self._menus.draw_page(scene, as_a_list(screen))
            case MenuModel(look="map"):
                draw_map(scene, screen)
            case MenuModel(look="scene"):
                scene.layer(draw_speech, screen)
            case MenuModel(look="school") if not scene.art.look.is_plain:
                draw_school(scene, screen)
            case MenuModel(look="roll"):
                draw_roll(scene, screen)
            case RoomModel() if scene.art.look.is_plain:
                scene.light = dimmed
                self._menus.draw_page(scene, screen.menu)
            case RoomModel():
                scene.light = _LIGHT_BEHIND_THE_SHOP
                draw_room_events(scene, screen)
            case ShopModel():
                scene.light = _LIGHT_BEHIND_THE_SHOP
                draw_shop(scene, screen)
            case RouteModel():
                scene.light = _LIGHT_ON_A_ROOM
                draw_route(scene, screen)
            case EntranceModel():
                draw_entrance(scene, screen)
            case MenuModel():
                scene.light = dimmed
                self._menus.draw_page(scene, screen)
            case ResultsModel():
                draw_results(scene, screen)
            case CollectionModel():
                draw_collection(scene, screen)
            case ScoresModel():
                scene.light = dimmed
                draw_cabinet(scene, screen)
            case TrainingModel() if scene.art.look.is_plain:
                scene.light = dimmed
                self._menus.draw_page(scene, screen.menu)
            case TrainingModel():
                draw_training(scene, screen)
            case ChartModel():
                draw_chart(scene, screen)
                if scene.stage.text_scale == 1:  # The page then shows the summary itself.
                    caption = caption.replace(screen.summary, "").strip()
            case EntryModel():
                scene.light = dimmed
                draw_entry(scene, screen)
            case WaitModel():
                scene.light = dimmed
                draw_waiting(scene, screen)
            case QuizModel():
                draw_quiz(scene, screen)
            case None:
                pass
            case _:
                assert_never(screen)
        if caption or frame.appearance.has_captions:
            scene.layer(draw_caption, caption, screen)
        draw_tips(scene)

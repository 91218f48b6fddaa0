"""Draws the characters from shared parts, as seated figures and as round portraits."""

import tomllib
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cache, lru_cache, partial
from string import Template
from typing import Literal, NamedTuple

import pygame

from game.base.resources import ASSETS
from game.draw.kit.shapes import cut_round, dimmed
from game.draw.kit.small_table import FIGURE_SIZE, TABLE_EDGE
from game.draw.kit.sprites import SpriteCache
from game.draw.kit.svg import Box, render_shapes, render_svg, shapes_of, svg_source
from game.draw.kit.theme import blend
from game.poker.view import Player

Gesture = Literal["tap", "shake", "stir", "sway", "swell"]
Arms = tuple[str, str]  # the poses of the arms on the left and the right of the picture
RESTING: Arms = ("resting", "resting")
HOLDING: Arms = ("holding", "holding")
THROWING: Arms = ("throwing", "resting")
_EYE_LEVEL, _BROW_LEVEL = 47.3, 41


@dataclass(frozen=True, slots=True)
class Character:
    """A character's appearance.

    A field such as ``jaw`` names a symbol in people/parts.svg. Angles are in degrees.
    """

    ground: str  # the background colour of the round portrait
    skin: str
    coat: str
    jaw: str
    nose: str
    mouth: str
    iris: str
    brows: str
    brow_weight: float
    prop: str = ""  # the drawing in assets/art/props that shows the character's tell
    gesture: Gesture = "tap"
    prop_at: Literal["hand", "mouth", "cheek"] = "hand"
    sleeve: str = ""
    cuff: str = "#f6f1e4"
    lips: str = ""
    lid: str = ""
    lids: str = "wide"
    lashes: str = "none"
    arch: float = 2.5
    frown: float = 0
    tilt: float = 0
    spacing: float = 8.5
    eye_width: float = 1
    eye_height: float = 1
    mouth_width: float = 1
    build: float = 1


class _Expression(NamedTuple):
    eyes: str = "open"
    mouth: str = ""  # If empty, the character's usual mouth is used.
    gaze: str = "0 0"
    brow_lifts: tuple[float, float] = (0, 0)
    frown: float | None = None


_EXPRESSIONS = {
    "idle": _Expression(),
    "blinking": _Expression("shut"),
    "thinking": _Expression(mouth="pursed", gaze="1.2 -.2", brow_lifts=(-0.8, 1.8)),
    "pleased": _Expression("glad", "laugh", brow_lifts=(1.5, 1.5), frown=-4),
    "stung": _Expression(mouth="sour", gaze="0 .7", brow_lifts=(0.5, 0.5), frown=-22),
}


@cache
def _characters_in(file: str) -> dict[str, Character]:
    entries = tomllib.loads((ASSETS / "art" / file).read_text(encoding="utf-8"))
    return {name: Character(**traits) for name, traits in entries.items()}


def cast() -> dict[str, Character]:
    return _characters_in("cast.toml")


def people() -> dict[str, Character]:
    """Return the faces that people wear. They are built from the same parts as the cast."""
    return _characters_in("people.toml")


def staff() -> dict[str, Character]:
    return _characters_in("staff.toml")


def is_known(name: str) -> bool:
    return name in cast() or name in people() or name in staff()


def looks_of(name: str) -> Character:
    return cast().get(name) or staff().get(name) or people()[name]


def _colours(who: Character) -> dict[str, str]:
    shade, sleeve = blend(who.skin, "#5a1c1c", 0.3), who.sleeve or who.coat
    return {
        "shade": shade,
        "flush": blend(who.skin, "#e0504c", 0.25),
        "lips": who.lips or blend(who.skin, "#8a2830", 0.42),
        "lid": who.lid or shade,
        "sleeve": sleeve,
        "sleeve_shade": blend(sleeve, "#1a0c1c", 0.36),
    }


def _features(who: Character, expression: _Expression) -> dict[str, str]:
    frown = who.frown if expression.frown is None else expression.frown
    placed = {"eyes": expression.eyes, "mouth": expression.mouth or who.mouth}
    for side, sign, lift in zip(("left", "right"), (-1, 1), expression.brow_lifts, strict=True):
        x = 50 + sign * who.spacing
        eye = f"translate({x} {_EYE_LEVEL})"
        shape = f"rotate({who.tilt}) scale({who.eye_width} {who.eye_height})"
        placed |= {
            f"{side}_eye": f"{eye} scale({sign} 1) {shape}",
            f"{side}_iris": f"{eye} scale({who.eye_height})",
            f"{side}_brow": f"translate({x} {_BROW_LEVEL - lift}) scale({sign} 1) rotate({-frown})",
        }
    return placed | {"gaze": expression.gaze}


def character_shapes(
    name: str, layers: tuple[str, ...], expression: str = "idle", arms: Arms = RESTING
) -> str:
    """Return a character's SVG. ``layers`` may be behind, body, head and arms, in that order."""
    who = looks_of(name)
    folder = "portraits" if name in cast() else "staff" if name in staff() else "avatars"
    values = asdict(who) | _colours(who) | _features(who, _EXPRESSIONS[expression])
    uses = "".join(f'<use href="#{layer}"/>' for layer in layers)
    source = Template(svg_source("people/parts") + svg_source(f"{folder}/{name}") + uses)
    return shapes_of(source.substitute(values, left_arm=arms[0], right_arm=arms[1]))


LAYERS = ("behind", "body", "head", "arms")  # from back to front
BOXES: dict[str, Box] = {
    "chair": (4, 44, 92, 76),
    "behind": (10, 0, 80, 92),
    "body": (10, 60, 80, 49),
    "head": (10, 0, 80, 94),
    "arms": (-10, 46, 120, 70),
}
WHOLE: Box = (-10, 0, 120, 116)
POSES: dict[str, Arms] = {"thinking": ("holding", "chin"), "pleased": ("raised", "raised")}
_DIM = 125  # a dimmed figure's brightness, out of 255


class SpriteRecipe(NamedTuple):
    """A sprite's cache key, and the function that draws the sprite."""

    key: Hashable
    draw: Callable[[], pygame.Surface]


def scale_of(figure: pygame.Rect) -> float:
    """Return the number of pixels in one unit of the character's drawing."""
    return figure.w / FIGURE_SIZE[0]


def _draw_shapes(shapes: str, box: Box, scale: float, is_dim: bool = False) -> pygame.Surface:
    drawn = render_shapes(shapes, box, (round(box[2] * scale), round(box[3] * scale)))
    return dimmed(drawn, _DIM) if is_dim else drawn


def piece(
    name: str,
    layer: str,
    scale: float,
    expression: str = "idle",
    arms: Arms = RESTING,
    is_dim: bool = False,
) -> SpriteRecipe:
    pose = {"head": expression, "arms": arms}.get(layer)

    def draw() -> pygame.Surface:
        return _draw_shapes(
            character_shapes(name, (layer,), expression, arms), BOXES[layer], scale, is_dim
        )

    return SpriteRecipe((name, layer, scale, pose, is_dim), draw)


def chair(colour: str, slope: float, scale: float) -> SpriteRecipe:
    """Return a chair whose foot follows the table's edge, so that it seems to stand behind it."""

    def draw() -> pygame.Surface:
        source = Template(svg_source("people/chair")).substitute(
            cloth=colour,
            frame=blend(colour, "#000000", 0.55),
            left=TABLE_EDGE + 1 - 42 * slope,
            right=TABLE_EDGE + 1 + 42 * slope,
        )
        return _draw_shapes(shapes_of(source), BOXES["chair"], scale)

    return SpriteRecipe(("chair", colour, slope, scale), draw)


def prop(name: str, side: int) -> SpriteRecipe:
    """Return the object that the character handles as a tell."""
    who = cast()[name]
    draw = partial(render_svg, f"props/{who.prop}", (side, side), skin=who.skin)
    return SpriteRecipe(("prop", name, side), draw)


def whole_figure(name: str, scale: float, expression: str = "idle") -> pygame.Surface:
    arms = POSES.get(expression, RESTING)
    return _draw_shapes(character_shapes(name, LAYERS, expression, arms), WHOLE, scale)


def silhouette(figure: pygame.Surface, fill: str, edge: str, width: int) -> pygame.Surface:
    """Return a figure's silhouette, for a character whom the player has not met."""

    def flat(colour: str) -> pygame.Surface:
        shape = figure.copy()
        shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        return shape

    drawn, rim = pygame.Surface(figure.size, pygame.SRCALPHA), flat(edge)
    drawn.blits([(rim, pygame.Vector2(width, 0).rotate(turn)) for turn in range(0, 360, 45)])
    drawn.blit(flat(fill))
    return drawn


EXPRESSIONS = ("idle", "thinking", "pleased", "stung")
_HEAD_AND_SHOULDERS = (6, 3, 88, 88)


def portrait_name(player: Player, seat: int, faces: Sequence[str] = ()) -> str:
    """Return the name of a player's portrait, which is the first face if they have chosen none."""
    if player.character and player.character in cast():
        return player.character
    return faces[seat] if seat < len(faces) and faces[seat] in people() else next(iter(people()))


@lru_cache(maxsize=4)
def portraits_at(players: tuple[Player, ...], faces: tuple[str, ...]) -> list[str]:
    """Return each seat's portrait. Those who have chosen no face all get different ones."""
    free = (name for name in people() if name not in faces)
    return [
        portrait_name(player, seat, faces)
        if player.character in cast() or (seat < len(faces) and faces[seat] in people())
        else next(free)
        for seat, player in enumerate(players)
    ]


def portrait_shapes(who: str, expression: str) -> str:
    ground = f'<rect width="100" height="100" fill="{looks_of(who).ground}"/>'
    return ground + character_shapes(who, LAYERS, expression)


def round_portrait(art: SpriteCache, who: str, expression: str, side: int) -> pygame.Surface:
    picture = cut_round(
        render_shapes(portrait_shapes(who, expression), _HEAD_AND_SHOULDERS, (side, side)), side
    )
    centre = (side - 1) / 2
    pygame.draw.aacircle(picture, art.theme.brass, (centre, centre), centre, art.stage.px(2))
    return picture


def portrait(art: SpriteCache, who: str, expression: str, side: int) -> pygame.Surface:
    return art.permanent_sprite(
        (who, expression, side), lambda: round_portrait(art, who, expression, side)
    )


def page_portrait(art: SpriteCache, who: str, expression: str, side: int) -> pygame.Surface:
    """Return a large portrait for a page. There are many, so the cache may drop it."""
    draw = partial(round_portrait, art, who, expression, side)
    return art.slow_sprite(("page", who, expression, side), draw, (side, side))


def draw_portraits(art: SpriteCache, wanted: Iterable[tuple[str, int]]) -> None:
    for who, side in wanted:
        for expression in EXPRESSIONS:
            portrait(art, who, expression, side)

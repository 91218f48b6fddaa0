"""The slow drawing that is done before a room is first shown, away from the frame."""

import pygame

from game.draw.art import figures
from game.draw.art.cards import draw_card_parts
from game.draw.art.cast import cast
from game.draw.art.chips import draw_chip_parts
from game.draw.art.portraits import draw_portraits, likeness
from game.draw.art.rooms import card_room, title_room
from game.draw.kit.seating import layout_for
from game.draw.kit.sprites import Art
from game.ui.models.frame import Backdrop


def ask_for_figures(art: Art, backdrop: Backdrop) -> None:
    """Those of a small table at rest, which are too many for its first frame."""
    players = backdrop.players
    if players and (figure := layout_for(art.look, len(players)).seats[-1].figure):
        for name in cast().keys() & {player.character or "" for player in players}:
            for layer in figures.LAYERS:
                art.later(*figures.piece(name, layer, figures.scale_of(figure)))


def bake_backdrop(art: Art, backdrop: Backdrop) -> pygame.Surface:
    players, faces = backdrop.players, backdrop.faces
    draw_card_parts(art)
    draw_chip_parts(art)
    if not players:
        return title_room(art.look)
    layout = layout_for(art.look, len(players))
    wanted = [
        (likeness(player, seat, faces), place.portrait.w)
        for seat, (player, place) in enumerate(zip(players, layout.seats, strict=True))
        if place.portrait
    ]
    draw_portraits(art, wanted)
    return card_room(art.look, backdrop.room, layout)

"""The slow drawing that is done before a room is first shown, away from the frame."""

from collections.abc import Sequence

import pygame

from game.draw.art.cards import draw_card_parts
from game.draw.art.chips import draw_chip_parts
from game.draw.art.portraits import draw_portraits, likeness
from game.draw.art.rooms import card_room, title_room
from game.draw.kit.layout import table_layout
from game.draw.kit.sprites import Art
from game.poker.view import Player


def bake_backdrop(art: Art, players: Sequence[Player], faces: Sequence[str]) -> pygame.Surface:
    draw_card_parts(art)
    draw_chip_parts(art)
    if not players:
        return title_room(art.look)
    layout = table_layout(art.stage, len(players))
    wanted = [
        (likeness(player, seat, faces), place.portrait.w)
        for seat, (player, place) in enumerate(zip(players, layout.seats, strict=True))
        if place.portrait
    ]
    draw_portraits(art, wanted)
    return card_room(art.look, layout)

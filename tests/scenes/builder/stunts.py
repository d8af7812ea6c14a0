"""Stunts built from a blank move by real events, with a count of the actions that they take."""

from math import cos, sin

import pygame

_LEFT_RIGHT, _UP_DOWN = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


class Mouse:
    """A click or a drag is one action."""

    def __init__(self, player):
        self.player, self.actions = player, 0

    def trace(self, spots):
        """One spot a frame."""
        self.actions += 1
        self.player.mouse(pygame.MOUSEBUTTONDOWN, self.player.point(spots[0]), button=1)
        for spot in spots[1:]:
            self.player.point(spot, held=True)
        self.player.mouse(pygame.MOUSEBUTTONUP, spots[-1], button=1)

    def click(self, label):
        self.actions += 1
        scene = self.player.scene
        if hasattr(scene, "form"):
            self.player.click_at(scene.form.buttons[label].area.center)
        else:
            self.player.click(label)

    def wind(self, rotation, degrees):
        easel = self.player.scene.easel
        ring, start = easel.ring(rotation), easel.draft.degrees_of(rotation)
        self.trace([ring.at(start + (degrees - start) * step / 12) for step in range(13)])

    def swing(self, point, metres):
        easel = self.player.scene.easel
        self.trace([easel.handle_of(point), *(easel.camera.project(*spot) for spot in metres)])


class Pad:
    """A press of a button, or a push of the stick one way, is one action."""

    def __init__(self, player, pad):
        self.player, self.pad, self.actions = player, pad, 0

    def tap(self, *buttons):
        for button in buttons:
            self.actions += 1
            if button in _TRIGGERS:
                self.pad.push(_TRIGGERS[button], 1)
                self.pad.push(_TRIGGERS[button], -1)
            else:
                self.pad.tap(button)

    def hold(self, button):
        self.actions += 1
        self.pad.set(button, 1)

    def lean(self, right, up, until):
        self.actions += 1
        for axis, share in ((_LEFT_RIGHT, right), (_UP_DOWN, -up)):
            self.pad.push(axis, share)
        for _ in range(300):
            if until():
                break
            self.player.wait()
        for axis in (_LEFT_RIGHT, _UP_DOWN):
            self.pad.push(axis, 0)


def backflip_kick_by_mouse(mouse):
    easel = mouse.player.scene.easel
    mouse.trace([easel.handle_of("lead_foot"), easel.mark_of("chest")])
    mouse.wind("turn", 60)
    mouse.click("Add a pose")
    mouse.wind("turn", 360)


def throw_by_mouse(mouse):
    mouse.click("Grab")
    mouse.swing("rear_hand", [(0.8 * cos(step / 8), 1.2 + 0.7 * sin(step / 8)) for step in range(18)])


def backflip_kick_by_pad(pad):
    draft = pad.player.scene.draft
    pad.tap("rt", "x", "lt", "lt", "lt")
    pad.lean(-1, 0, lambda: draft.degrees_of("turn") >= 60)
    pad.tap("rb")
    pad.lean(-1, 0, lambda: draft.degrees_of("turn") >= 345)


def throw_by_pad(pad):
    handling = pad.player.scene.handling
    pad.tap("rb", "x")
    pad.hold("a")
    pad.lean(0, 1, lambda: handling.stroke.spot[1] > 1.85)
    pad.lean(-1, 0, lambda: handling.stroke.spot[0] < -0.4)
    pad.pad.set("a", 0)


def settle(player, advised=False):
    """Until the ghost stands where the move does best, or else until an edit is on offer."""
    scene = player.scene
    scene.update(1 / 60)
    while not (scene.advice.edit if advised else scene.ghost.settled and scene.adviser.landed is not None):
        assert not (advised and scene.adviser.done)
        scene.update(1 / 60)
    player.wait(2 / 60)

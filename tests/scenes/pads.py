"""SDL's virtual pads, which send the same events as real ones."""

import ctypes

import pygame

from game.devices.bindings import PAD_BUTTONS
from game.devices.sdl import sdl


class VirtualPad:
    def __init__(self, player):
        self._player = player
        self.plug_in()

    def plug_in(self):
        index = sdl().SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._instance = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self._player.app.frame(1 / 60)
        sdl().SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickFromInstanceID(self._instance))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.push(trigger, -1)

    def unplug(self):
        instances = [
            sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(pygame.joystick.get_count())
        ]
        sdl().SDL_JoystickDetachVirtual(instances.index(self._instance))
        self._player.wait()

    def set(self, button, down):
        sdl().SDL_JoystickSetVirtualButton(self._handle, PAD_BUTTONS.index(button), down)
        self._player.wait()

    def tap(self, *buttons):
        for button in buttons:
            self.set(button, 1)
            self.set(button, 0)

    def push(self, axis, share):
        sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, round(share * 32767))
        self._player.wait()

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
        self._player.look()
        sdl().SDL_JoystickSetVirtualButton(
            self._handle, PAD_BUTTONS.index(button) if isinstance(button, str) else button, down
        )
        self._player.wait()

    def tap(self, *buttons):
        for button in buttons:
            self.set(button, 1)
            self.set(button, 0)

    def push(self, axis, share):
        sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, round(share * 32767))
        self._player.wait()


class VirtualJoystick(VirtualPad):
    """Of a kind that SDL has no layout for. Its buttons go by number."""

    def __init__(self, player, rests=(0, 0, 0, 0), buttons=16):
        self._rests, self._buttons = rests, buttons
        super().__init__(player)

    def plug_in(self):
        index = sdl().SDL_JoystickAttachVirtual(0, len(self._rests), self._buttons, 2)
        self._instance = sdl().SDL_JoystickGetDeviceInstanceID(index)
        sdl().SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        for axis, rest in enumerate(self._rests):
            sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, round(rest * 32767))
        sdl().SDL_JoystickClose(self._handle)  # so that the game finds them resting there
        self._player.wait()
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))

    def hat(self, *ways, number=0):
        self._player.look()
        bits = sum(getattr(pygame, f"HAT_{way.upper()}") for way in ways)
        sdl().SDL_JoystickSetVirtualHat(self._handle, number, bits)
        self._player.wait()

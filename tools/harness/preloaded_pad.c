/* Plugs an SDL virtual pad into the program that it is preloaded in. See preloaded_pad.py. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define SDL(result, name, ...) ((result (*)(__VA_ARGS__))dlsym(sdl, "SDL_" name))
enum { CONTROLLERS = 0x2000, GAMEPAD = 1, AXES = 6, BUTTONS = 15, DOWN = 0x80 };

/* Each byte in the pipe is a button, going down or up. One is read at each poll, so that none is missed. */
void SDL_PumpEvents(void) {
  static void *sdl, *pad;
  static int changes;
  unsigned char change;
  if (!sdl) sdl = dlopen(getenv("PAD_SDL"), RTLD_NOW | RTLD_NOLOAD);
  if (!pad && SDL(unsigned, "WasInit", unsigned)(CONTROLLERS)) {
    int index = SDL(int, "JoystickAttachVirtual", int, int, int, int)(GAMEPAD, AXES, BUTTONS, 0);
    pad = SDL(void *, "JoystickOpen", int)(index);
    changes = open(getenv("PAD_PIPE"), O_RDONLY | O_NONBLOCK);
  }
  if (pad && read(changes, &change, 1) == 1)
    SDL(int, "JoystickSetVirtualButton", void *, int, unsigned char)(pad, change & ~DOWN, change >= DOWN);
  SDL(void, "PumpEvents", void)();
}

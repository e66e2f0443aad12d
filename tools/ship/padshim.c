/* Virtual gamepads inside an unmodified SDL 2 program on Linux; pads.py compiles and preloads it.
 *
 * Each time the program pumps events, one line is taken from the pipe PADSHIM_FIFO:
 * "plug SLOT", "opened SLOT" or "button SLOT N 0|1". PADSHIM_LOG gets "ok" or "error: why".
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SLOTS = 16, INIT_JOYSTICK = 0x200 };

typedef struct { /* SDL_VirtualJoystickDesc, SDL 2.24 and later */
    uint16_t version, type, axes, buttons, hats, vendor, product, padding;
    uint32_t button_mask, axis_mask;
    const char *name;
    void *userdata, *update, *set_player, *rumble, *rumble_triggers, *set_led, *send_effect;
} Desc;

static void *sdl;
static int commands = -1, replies = -1;
static struct { int plugged, instance; } pads[SLOTS];

#define SDL(result, name, ...) ((result (*)(__VA_ARGS__))dlsym(sdl, "SDL_" #name))

/* Wheels load SDL privately and under a hashed name, so RTLD_NEXT does not find it. */
static int find_sdl(struct dl_phdr_info *library, size_t size, void *path) {
    (void)size;
    if (!strstr(library->dlpi_name, "libSDL2-2")) return 0;
    *(const char **)path = library->dlpi_name;
    return 1;
}

static void start(void) {
    const char *path = NULL, *fifo = getenv("PADSHIM_FIFO"), *log = getenv("PADSHIM_LOG");
    dl_iterate_phdr(find_sdl, &path);
    if (!path || !(sdl = dlopen(path, RTLD_LAZY | RTLD_NOLOAD))) {
        fputs("padshim: no SDL 2 library in this process\n", stderr);
        abort();
    }
    if (fifo && (commands = open(fifo, O_RDWR | O_NONBLOCK | O_CLOEXEC)) < 0) perror(fifo);
    if (log) replies = open(log, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
}

static const char *plug(int slot) {
    if (pads[slot].plugged) return "already plugged in";
    Desc pad = {1, 1, 6, 15, 0, .name = "Padshim gamepad"};
    int index = SDL(int, JoystickAttachVirtualEx, Desc *)(&pad);
    if (index < 0) return SDL(const char *, GetError, void)();
    pads[slot].plugged = 1;
    pads[slot].instance = SDL(int, JoystickGetDeviceInstanceID, int)(index);
    return NULL;
}

/* Returns NULL, or what went wrong. */
static const char *obey(const char *command) {
    char verb[16];
    int slot, which, value;
    int words = sscanf(command, "%15s %d %d %d", verb, &slot, &which, &value);
    if (words < 2 || slot < 0 || slot >= SLOTS) return "bad command";
    if (!strcmp(verb, "plug")) return plug(slot);
    if (!pads[slot].plugged) return "not plugged in";

    /* Never opened here, so that a game which forgets to open a pad fails its test. */
    void *pad = SDL(void *, JoystickFromInstanceID, int)(pads[slot].instance);
    if (!pad) return "the program does not hold this pad open";
    if (!strcmp(verb, "opened")) return NULL;
    int is_axis = !strcmp(verb, "axis");
    if (words < 4 || !(is_axis || !strcmp(verb, "button"))) return "bad command";
    int failed = is_axis
        ? SDL(int, JoystickSetVirtualAxis, void *, int, int16_t)(pad, which, value)
        : SDL(int, JoystickSetVirtualButton, void *, int, uint8_t)(pad, which, value);
    return failed ? SDL(const char *, GetError, void)() : NULL;
}

/* One line for each pump: SDL samples virtual pads, so it would miss a press and release in one. */
static void obey_next_line(void) {
    static char line[1024];
    static size_t length;
    for (char next; read(commands, &next, 1) == 1;) {
        if (next != '\n') {
            if (length < sizeof line - 1) line[length++] = next;
            continue;
        }
        line[length] = '\0';
        length = 0;
        const char *error = obey(line);
        dprintf(replies, error ? "error: %s\n" : "ok\n", error);
        return;
    }
}

void SDL_PumpEvents(void) {
    if (!sdl) start();
    if (commands >= 0 && SDL(uint32_t, WasInit, uint32_t)(INIT_JOYSTICK)) obey_next_line();
    SDL(void, PumpEvents, void)();
}

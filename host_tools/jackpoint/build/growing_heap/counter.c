// The instructions run so far, as the module `counter`. Only the build that counting.py rewrites has it.

#include "py/gc.h"
#include "py/runtime.h"
#include "py/smallint.h"

#ifdef COUNTING

#define FOUR(n) {n}, {n + 1}, {n + 2}, {n + 3}
#define SIXTEEN(n) FOUR(n), FOUR(n + 4), FOUR(n + 8), FOUR(n + 12)
#define SIXTY_FOUR(n) SIXTEEN(n), SIXTEEN(n + 16), SIXTEEN(n + 32), SIXTEEN(n + 48)

volatile uint64_t counter_total;
const uint64_t counter_lengths[][2] __attribute__((aligned(16))) = {
    SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128), SIXTY_FOUR(192),
};

// A board has no area for a shim, so once the chip's areas are there, an allocation does not search that one.
void *__real_gc_alloc(size_t size, unsigned int flags);
void *__wrap_gc_alloc(size_t size, unsigned int flags) {
    if (MP_STATE_MEM(gc_last_free_area) == &MP_STATE_MEM(area) && MP_STATE_MEM(area).next) {
        MP_STATE_MEM(gc_last_free_area) = MP_STATE_MEM(area).next;
    }
    return __real_gc_alloc(size, flags);
}

// littlefs stamps a file with the time, and picks its next block by the sum of what it has written.
uint64_t __wrap_mp_hal_time_ns(void) {
    return 0;
}

// It wraps round as time.ticks_us() does.
static mp_obj_t counter_now(void) {
    return MP_OBJ_NEW_SMALL_INT(counter_total & (MICROPY_PY_TIME_TICKS_PERIOD - 1));
}
static MP_DEFINE_CONST_FUN_OBJ_0(now_obj, counter_now);

static const mp_rom_map_elem_t members[] = {
    { MP_ROM_QSTR(MP_QSTR_now), MP_ROM_PTR(&now_obj) },
};
static MP_DEFINE_CONST_DICT(globals, members);

const mp_obj_module_t counter_module = { .base = { &mp_type_module }, .globals = (mp_obj_dict_t *)&globals };
MP_REGISTER_MODULE(MP_QSTR_counter, counter_module);

#endif

// MicroPython's unix port, with a heap that grows by areas as an ESP32's does. chipheap.c has the rest.

#include <stdlib.h>

#define MICROPY_CONFIG_ROM_LEVEL (MICROPY_CONFIG_ROM_LEVEL_EXTRA_FEATURES)
#include "variants/mpconfigvariant_common.h"

#define MICROPY_GC_SPLIT_HEAP (1)
#define MICROPY_GC_SPLIT_HEAP_AUTO (1)

void *chipheap_add_area(size_t size);
void chipheap_drop_area(void *area);
#define MP_PLAT_ALLOC_HEAP(size) chipheap_add_area(size)
#define MP_PLAT_FREE_HEAP(area) chipheap_drop_area(area)

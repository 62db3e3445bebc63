// The memory of an ESP32, as the module `chipheap`.
//
// The chip's system has a few free blocks. When an allocation fails after a collection, MicroPython takes a
// new area from the largest, and gives it back once nothing lives there. The radio takes from the same blocks.
//
// The interpreter's own first area, which -X heapsize sets, holds the rig's shim. `start` closes that area and
// leaves it out of every figure, so the firmware has the chip's areas to itself.

#include <sys/mman.h>

#include "py/gc.h"
#include "py/runtime.h"

#define MOST_BLOCKS 4
#define MOST_AREAS 16
#define FIRST_ADDRESS 0x3FFB0000 // as on the chip, where text is not taken for a pointer
#define AREA_SPACING 0x1000000
#define NAMES_IN_ROM_POOL 10 // what the frozen modules' pool gives as its size

static size_t blocks[MOST_BLOCKS];
static struct { size_t size, block; } areas[MOST_AREAS];
static size_t area_count, most_areas, area_bytes, shim_bytes, withheld;

static size_t largest_block(void) {
    size_t largest = 0;
    for (size_t block = 1; block < MOST_BLOCKS; block++) {
        largest = blocks[block] > blocks[largest] ? block : largest;
    }
    return largest;
}

static size_t withheld_from_next_area(void) {
    return area_count == 1 ? withheld : 0;
}

// The collector doubles the heap. It would count the shim's area in that, so it is offered no more than is due.
size_t gc_get_max_new_split(void) {
    size_t size = MIN(blocks[largest_block()], area_bytes);
    return area_count < MOST_AREAS && size > withheld_from_next_area() ? size - withheld_from_next_area() : 0;
}

void *chipheap_add_area(size_t size) {
    size_t slot = 0, block = largest_block();
    while (areas[slot].size) {
        slot++;
    }
    void *address = (void *)(FIRST_ADDRESS + slot * AREA_SPACING);
    if (mmap(address, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != address) {
        abort();
    }
    areas[slot].size = size + withheld_from_next_area();
    areas[slot].block = block;
    blocks[block] -= areas[slot].size;
    area_bytes += areas[slot].size;
    area_count++;
    most_areas = MAX(most_areas, area_count);
    return address;
}

void chipheap_drop_area(void *area) {
    size_t slot = ((size_t)area - FIRST_ADDRESS) / AREA_SPACING;
    munmap(area, areas[slot].size);
    blocks[areas[slot].block] += areas[slot].size;
    area_bytes -= areas[slot].size;
    areas[slot].size = 0;
    area_count--;
}

// gc.mem_free() and gc.mem_alloc() come through here.
void __real_gc_info(gc_info_t *info);
void __wrap_gc_info(gc_info_t *info) {
    __real_gc_info(info);
    info->total -= shim_bytes;
    info->used -= MIN(info->used, shim_bytes);
    info->max_new_split = blocks[largest_block()];
}

MP_REGISTER_ROOT_POINTER(void *chipheap_filling);

// Each pool of names is twice the last. Make the shim's look like the one in ROM, so the next is as on a chip.
static void close_shim_names(void) {
    for (char filler[] = "#a"; MP_STATE_VM(last_pool)->len < NAMES_IN_ROM_POOL; filler[1]++) {
        qstr_from_str(filler);
    }
    MP_STATE_VM(last_pool)->alloc = NAMES_IN_ROM_POOL;
    MP_STATE_VM(qstr_last_chunk) = NULL;
}

static void close_shim_area(void) {
    close_shim_names();
    gc_collect();
    for (size_t size = 4096; size >= MICROPY_BYTES_PER_GC_BLOCK; size /= 2) {
        void **piece;
        while ((piece = gc_alloc(size, 0))) {
            *piece = MP_STATE_VM(chipheap_filling);
            MP_STATE_VM(chipheap_filling) = piece;
        }
    }
    shim_bytes = MP_STATE_MEM(area).gc_pool_end - MP_STATE_MEM(area).gc_pool_start;
}

// start(first_area, withheld, *blocks), all in bytes. The second area comes `withheld` short.
static mp_obj_t chipheap_start(size_t count, const mp_obj_t *arguments) {
    close_shim_area();
    size_t first = blocks[0] = mp_obj_get_int(arguments[0]);
    char *area = chipheap_add_area(first);
    gc_add(area, area + first);
    withheld = mp_obj_get_int(arguments[1]);
    for (size_t block = 0; block + 2 < count; block++) {
        blocks[block] = mp_obj_get_int(arguments[block + 2]);
    }
    // The collector gives back an area in which only the first block is in use.
    void **anchor = gc_alloc(2 * MICROPY_BYTES_PER_GC_BLOCK, 0);
    *anchor = MP_STATE_VM(chipheap_filling);
    MP_STATE_VM(chipheap_filling) = anchor;
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(start_obj, 2, 2 + MOST_BLOCKS, chipheap_start);

// take(size) takes that much from the smallest block that has it, and says whether one had.
static mp_obj_t chipheap_take(mp_obj_t size_in) {
    size_t size = mp_obj_get_int(size_in), best = largest_block();
    if (blocks[best] < size) {
        return mp_const_false;
    }
    for (size_t block = 0; block < MOST_BLOCKS; block++) {
        best = blocks[block] >= size && blocks[block] < blocks[best] ? block : best;
    }
    blocks[best] -= size;
    return mp_const_true;
}
static MP_DEFINE_CONST_FUN_OBJ_1(take_obj, chipheap_take);

static mp_obj_t chipheap_blocks(void) {
    mp_obj_t sizes[MOST_BLOCKS];
    for (size_t block = 0; block < MOST_BLOCKS; block++) {
        sizes[block] = MP_OBJ_NEW_SMALL_INT(blocks[block]);
    }
    return mp_obj_new_tuple(MOST_BLOCKS, sizes);
}
static MP_DEFINE_CONST_FUN_OBJ_0(blocks_obj, chipheap_blocks);

// The most areas that the heap has had at once.
static mp_obj_t chipheap_most_areas(void) {
    return MP_OBJ_NEW_SMALL_INT(most_areas);
}
static MP_DEFINE_CONST_FUN_OBJ_0(most_areas_obj, chipheap_most_areas);

static const mp_rom_map_elem_t members[] = {
    { MP_ROM_QSTR(MP_QSTR_start), MP_ROM_PTR(&start_obj) },
    { MP_ROM_QSTR(MP_QSTR_take), MP_ROM_PTR(&take_obj) },
    { MP_ROM_QSTR(MP_QSTR_blocks), MP_ROM_PTR(&blocks_obj) },
    { MP_ROM_QSTR(MP_QSTR_most_areas), MP_ROM_PTR(&most_areas_obj) },
};
static MP_DEFINE_CONST_DICT(globals, members);

const mp_obj_module_t chipheap_module = { .base = { &mp_type_module }, .globals = (mp_obj_dict_t *)&globals };
MP_REGISTER_MODULE(MP_QSTR_chipheap, chipheap_module);

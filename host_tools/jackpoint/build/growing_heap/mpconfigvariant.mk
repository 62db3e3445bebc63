MICROPY_FORCE_32BIT = 1
FROZEN_MANIFEST =
# As the ESP32 image is built, since processor time is modelled on this too.
COPT = -O2

# The rig needs none of these, and most would need a 32-bit library.
MICROPY_PY_BTREE = 0
MICROPY_PY_FFI = 0
MICROPY_PY_SSL = 0
MICROPY_SSL_MBEDTLS = 0
MICROPY_VFS_FAT = 0
MICROPY_VFS_LFS1 = 0

# The collector takes any word that looks like a pointer for one, so addresses must repeat from run to run.
CFLAGS_EXTRA += -fno-pie -Wno-error
LDFLAGS_EXTRA += -no-pie -Wl,--wrap=gc_info

# COUNTING is the command that runs counting.py. The C library is not compiled here, and so would not be counted.
# MicroPython's own memcpy and the like take its place.
ifdef COUNTING
CFLAGS_EXTRA += -DCOUNTING -mno-sse -fcf-protection=none -U_FORTIFY_SOURCE -wrapper $(COUNTING)
LDFLAGS_EXTRA += -Wl,--wrap=gc_alloc,--wrap=mp_hal_time_ns
SRC_C += shared/libc/string0.c
endif

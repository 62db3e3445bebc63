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

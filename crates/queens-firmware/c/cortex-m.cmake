# What the toolchain files share: GCC with newlib-nano, for a Cortex-M under QEMU.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_EXE_LINKER_FLAGS_INIT "--specs=nano.specs --specs=rdimon.specs -nostartfiles \
-Wl,--gc-sections -T \"${CMAKE_CURRENT_LIST_DIR}/link.ld\"")

# Goes with a package for thumbv6m-none-eabi.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -Os")
include("${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake")

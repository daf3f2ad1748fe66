# Goes with a package for thumbv7em-none-eabihf.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 -Os")
include("${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake")

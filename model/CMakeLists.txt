find_package(tomlplusplus REQUIRED)
gamecert_library(model fmt::fmt)
target_link_libraries(gamecert_model PRIVATE tomlplusplus::tomlplusplus)
